package weft.chip.endpoint;

/**
 * How the beats of a node's stream are laid into flits. At least one of the two counts is 1.
 *
 * @param beatBits all that crosses the network for one beat
 */
record Gearing(int beatBits, int beatsPerFlit, int flitsPerBeat) {
    /** More would cost multiplexers, and gain little. */
    private static final int MOST_BEATS_PER_FLIT = 8;

    /**
     * A flit of the design holds {@code flitBits} of TDATA, and TKEEP and TUSER travel beside those. So a beat that is as wide as a flit
     * takes one cycle. A TUSER that is wider than TDATA counts in its place.
     */
    static Gearing of(int beatBits, int dataBits, int userBits, int flitBits) {
        int wider = Math.max(dataBits, userBits);
        return new Gearing(
                beatBits,
                Math.max(1, Math.min(MOST_BEATS_PER_FLIT, flitBits / wider)),
                (wider + flitBits - 1) / flitBits);
    }

    /** A flit of several beats also has a bit for each, which tells whether that beat is there. */
    int payloadBits() {
        return beatsPerFlit > 1 ? beatsPerFlit * (beatBits + 1) : (beatBits + flitsPerBeat - 1) / flitsPerBeat;
    }
}
