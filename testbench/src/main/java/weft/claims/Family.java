package weft.claims;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import weft.files.Value;
import weft.setup.NetworkDesign;
import weft.setup.ProgramFile;

/** One of a claim's designs, with everything that the claim can vary in it by name. Immutable. */
public interface Family {
    /**
     * A design of the family.
     *
     * @param keys what a report shows of it
     * @param warnings about what was varied or set in vain
     */
    record Member(NetworkDesign design, Map<String, Object> keys, List<String> warnings) {}

    /** The file that stands in for the traffic of its designs, if there is one. */
    Optional<ProgramFile> program();

    /** The same family, with some things fixed. */
    Family with(List<Value> overrides);

    /** The design in which all else keeps its value. Fails if that is not valid. */
    Member member();
}
