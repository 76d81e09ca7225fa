package weft.design;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.apache.commons.io.FileUtils;
import weft.error.BadInputException;
import weft.files.Workspace;
import weft.hdl.Circuit;
import weft.hdl.Component;
import weft.hdl.HardwareException;

/** Loads, constructs and elaborates the component that a design file names. This runs the user's code. */
final class ComponentReader {
    private ComponentReader() {}

    static ComponentDesign read(Settings settings) {

        for (Value value : settings.all()) {
            if (!value.key().startsWith("component.")) {
                throw value.error("does not apply to a design with a [component]");
            }
        }
        Value name = settings.require(Key.CLASS, "class = \"Counter.java\", under [component]");
        List<Path> classpath = new ArrayList<>();
        for (Value entry : settings.find(Key.CLASSPATH).map(Value::elements).orElse(List.of())) {
            classpath.add(settings.path(entry));
            if (!Files.exists(settings.path(entry))) {
                throw entry.error("names " + settings.path(entry) + ", which does not exist");
            }
        }
        try (Workspace classes = new Workspace()) {
            String className = name.text();
            if (className.endsWith(".java")) {
                className = SourceCompiler.compile(name, settings.path(name), classpath, classes.folder());
                classpath.add(0, classes.folder());
            }
            try (URLClassLoader loader = new URLClassLoader(urls(classpath), ComponentReader.class.getClassLoader())) {
                return new ComponentDesign(elaborate(Class.forName(className, false, loader), name, settings));
            }
        } catch (ClassNotFoundException e) {
            throw name.error("is " + name.text() + ", which is not on the class path. Give its full name and "
                    + Key.CLASSPATH + ", or its .java file.");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (LinkageError e) {
            throw name.error("cannot be loaded: " + Objects.requireNonNullElse(e.getCause(), e));
        }
    }

    private static URL[] urls(List<Path> classpath) throws IOException {
        return FileUtils.toURLs(classpath.stream().map(Path::toFile).toArray(File[]::new));
    }

    private static Circuit elaborate(Class<?> type, Value name, Settings settings) {
        if (!Component.class.isAssignableFrom(type) || Modifier.isAbstract(type.getModifiers())) {
            throw name.error("is " + type.getName() + ", which is not a final class that extends weft.hdl.Component");
        }
        try {
            return Circuit.elaborate((Component<?>) new ParamsBinder(settings, name).construct(type));
        } catch (InvocationTargetException e) {
            throw blame(name, type, requireNonNull(e.getCause()));
        } catch (ReflectiveOperationException | RuntimeException | StackOverflowError e) {
            throw blame(name, type, e);
        }
    }

    /** Whatever the user's code throws is the user's to mend, and so gets their line rather than a stack trace. */
    private static BadInputException blame(Value name, Class<?> type, Throwable thrown) {
        if (thrown instanceof HardwareException || thrown instanceof BadInputException) {
            return new BadInputException(String.valueOf(thrown.getMessage()), thrown);
        }
        String where = Arrays.stream(thrown.getStackTrace())
                .filter(frame -> !frame.getClassName().startsWith("weft.hdl.") && frame.getModuleName() == null)
                .findFirst()
                .map(frame -> " at " + frame.getFileName() + ":" + frame.getLineNumber())
                .orElse("");
        return new BadInputException(
                name.origin() + ": " + type.getSimpleName() + " threw " + thrown + where
                        + (thrown instanceof StackOverflowError
                                ? ". Does a component hold an instance of itself?"
                                : ""),
                thrown);
    }
}
