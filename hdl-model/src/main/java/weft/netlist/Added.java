package weft.netlist;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a parameter that joined a record after modules had been named by it. While the parameter has the value that those modules
 * had in effect, it stays out of their names, so that released tops and generated folders keep theirs.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Added {
    /** That value, as its {@code toString} gives it. */
    String was();
}
