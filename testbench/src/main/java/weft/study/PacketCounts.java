package weft.study;

import static weft.study.Figure.Better.LESS;
import static weft.study.Figure.Better.MORE;

/**
 * The packets of a run.
 *
 * @param packetsSent over the whole run, as is {@code packetsDelivered}
 * @param packetsUnsent those that a saturated run left in the source queues
 */
public record PacketCounts(
        @Figure(MORE) long packetsSent,
        @Figure(MORE) long packetsDelivered,
        @Figure(LESS) long packetsUnsent,
        @Figure(MORE) long packetsMeasured) {}
