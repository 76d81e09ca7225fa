/** Renders results for people: tables for the terminal, CSV and HTML. */
@API(status = API.Status.INTERNAL)
@NullMarked
package weft.report;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
