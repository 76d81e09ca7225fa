/** Users' files and folders: reading text, writing JSON, and writing output without harm to what is there. */
@API(status = API.Status.INTERNAL)
@NullMarked
package weft.files;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
