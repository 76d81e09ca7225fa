/** What every engine offers, for one circuit and for a network of cells, and the waveforms of what it shows. */
@API(status = API.Status.INTERNAL)
@NullMarked
package weft.sim.model;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
