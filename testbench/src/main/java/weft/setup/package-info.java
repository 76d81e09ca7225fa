/** What is to be studied or built, as plain values: a network with its traffic, a prototype, or a component. They know no file format. */
@API(status = API.Status.INTERNAL)
@NullMarked
package weft.setup;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
