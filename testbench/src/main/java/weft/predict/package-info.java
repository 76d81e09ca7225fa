/**
 * Predicts when a program and its messages finish from the routes and the router's parameters, and searches for placements with those
 * predictions. It knows no simulator. The equations, with the symbols and numbers that the comments use, are in docs/prediction.md.
 *
 * <p>{@code Timeline} leaps from event to event. After each, {@code Contention} divides the links anew: a {@code Way} lays a message
 * through {@code Pool}s and {@code Turn}s, and the {@code Agenda} picks the {@code Link} to balance next. {@code Wiring} says what a
 * message would do alone.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package weft.predict;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
