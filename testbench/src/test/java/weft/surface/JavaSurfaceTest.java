package weft.surface;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.function.Failable;
import org.apache.commons.lang3.reflect.TypeUtils;
import org.apiguardian.api.API;
import org.junit.jupiter.api.Test;

class JavaSurfaceTest {
    private static final Pattern OUR_TYPE = Pattern.compile("weft(\\.[a-z]\\w*)+\\.[A-Z][\\w$]*");
    private static final List<Class<?>> API_TYPES = new ClassFileImporter()
            .withImportOption(location -> !location.contains("test-classes")).importPackages("weft").stream()
                    .<Class<?>>map(JavaClass::reflect)
                    .filter(type -> isVisible(type)
                            && type.getPackage().isAnnotationPresent(API.class)
                            && !isInternal(type.getPackage()))
                    .toList();

    private static boolean isVisible(Class<?> type) {
        return isOpen(type.getModifiers()) && (type.getEnclosingClass() == null || isVisible(type.getEnclosingClass()));
    }

    private static boolean isOpen(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }

    private static boolean isInternal(AnnotatedElement element) {
        API api = element.getAnnotation(API.class);
        return api != null && api.status() == API.Status.INTERNAL;
    }

    private static Stream<String> members(Class<?> type) {
        return Stream.of(type.getDeclaredFields(), type.getDeclaredConstructors(), type.getDeclaredMethods())
                .<Member>flatMap(Arrays::stream)
                .filter(member -> isOpen(member.getModifiers())
                        && !member.isSynthetic()
                        && !isInternal((AnnotatedElement) member))
                .filter(member -> !member.getName().matches("equals|hashCode|toString|values|valueOf"))
                .map(member -> member instanceof Field field
                        ? field.toGenericString()
                        : ((Executable) member).toGenericString());
    }

    /** What breaks users' code if it gains a member, or changes its order. */
    private static Stream<String> wholes(Class<?> type) {
        if (type.isRecord()) {
            return Arrays.stream(type.getConstructors()).allMatch(JavaSurfaceTest::isInternal)
                    ? Stream.empty()
                    : Stream.of("consists of "
                            + Arrays.stream(type.getRecordComponents())
                                    .map(RecordComponent::getName)
                                    .toList());
        }
        return !Modifier.isAbstract(type.getModifiers())
                ? Stream.empty()
                : Stream.of("leaves open "
                        + Arrays.stream(type.getDeclaredMethods())
                                .filter(method -> Modifier.isAbstract(method.getModifiers())
                                        && isOpen(method.getModifiers())
                                        && !isInternal(method))
                                .map(Method::getName)
                                .sorted()
                                .toList());
    }

    /** Users' classes hold copies of these. A maximum may rise. */
    private static Stream<String> constants(Class<?> type) {
        return Arrays.stream(type.getFields())
                .filter(field -> field.getType() == int.class
                        && Modifier.isStatic(field.getModifiers())
                        && !field.getName().startsWith("MAX_"))
                .map(Failable.asFunction(field -> field.getName() + " = " + field.getInt(null)));
    }

    private static Stream<String> lines(Class<?> type) {
        Stream<String> parents = Stream.concat(
                        Stream.ofNullable(type.getGenericSuperclass()), Arrays.stream(type.getGenericInterfaces()))
                .filter(parent -> parent != Object.class && isVisible(TypeUtils.getRawType(parent, null)))
                .map(parent -> "is a " + parent.getTypeName());
        // Only newer JDKs say there which types are sealed.
        String declaration =
                type.toGenericString().replaceFirst(" (non-)?sealed", "") + (type.isSealed() ? ", sealed" : "");
        return Stream.of(Stream.of(declaration), parents, members(type), wholes(type), constants(type))
                .flatMap(lines -> lines)
                .map(line -> type.getName() + ": "
                        + line.replace(type.getName() + ".", "").replaceAll("\\b([a-z]\\w*\\.)+(?=[A-Z])", ""));
    }

    @Test
    void theApiIsAsListed() throws IOException {
        Listing.require("java.txt", API_TYPES.stream().flatMap(JavaSurfaceTest::lines));
    }

    @Test
    void anApiPackageShowsNoInternalType() {
        Set<String> names = API_TYPES.stream().map(Class::getName).collect(Collectors.toSet());
        assertThat(API_TYPES).noneMatch(JavaSurfaceTest::isInternal);
        assertThat(API_TYPES.stream()
                        .flatMap(type -> members(type).map(member -> member.replace(type.getName() + ".", "")))
                        .flatMap(member -> OUR_TYPE.matcher(member).results())
                        .map(MatchResult::group))
                .isNotEmpty()
                .isSubsetOf(names);
    }
}
