package weft.twin.scalar;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.CodeSizeEvaluator;
import org.objectweb.asm.commons.InstructionAdapter;

/** Loads generated static methods with the signature of {@link Program.Code#run}. Each has a class, so no constant pool overflows. */
public final class CodeLoader extends ClassLoader {
    /** HotSpot never compiles a method of more bytes than this, and does not say so. */
    public static final int HUGE_METHOD = 8000;

    public static final int STATE = 0;
    public static final int SCRATCH = 1;
    public static final int LOG = 2;
    static final int LOG_END = 3;

    private static final String NAME = "run";
    private static final String DESCRIPTOR = "([J[J[JI)I";

    public CodeLoader() {
        super(Program.class.getClassLoader());
    }

    /** Writes a call of another part, which takes all four arguments and returns the log's new end. */
    public static void call(MethodVisitor code, String part) {
        IntStream.of(STATE, SCRATCH, LOG).forEach(array -> code.visitVarInsn(Opcodes.ALOAD, array));
        code.visitVarInsn(Opcodes.ILOAD, LOG_END);
        code.visitMethodInsn(Opcodes.INVOKESTATIC, part, NAME, DESCRIPTOR, false);
        code.visitVarInsn(Opcodes.ISTORE, LOG_END);
    }

    /** The body leaves out the return. */
    public void definePart(String part, Consumer<MethodVisitor> body) {
        ClassWriter type = newClass(part);
        CodeSizeEvaluator code =
                new CodeSizeEvaluator(type.visitMethod(Opcodes.ACC_STATIC, NAME, DESCRIPTOR, null, null));
        body.accept(code);
        code.visitVarInsn(Opcodes.ILOAD, LOG_END);
        code.visitInsn(Opcodes.IRETURN);
        code.visitMaxs(0, 0);
        if (code.getMaxSize() > HUGE_METHOD) {
            throw new IllegalStateException(
                    "a generated method has " + code.getMaxSize() + " bytes, too many for HotSpot to compile");
        }

        define(part, type);
    }

    /** Defines a part that runs another once for each lane in {@link Effects#LANES}. */
    void defineLoop(String part, String body) {
        int left = LOG_END + 1;
        definePart(part, visitor -> {
            InstructionAdapter code = new InstructionAdapter(visitor);
            Label next = new Label();
            Label done = new Label();
            code.visitVarInsn(Opcodes.ALOAD, LOG);
            code.iconst(Effects.LANES);
            code.aload(Type.LONG_TYPE);
            code.store(left, Type.LONG_TYPE);

            code.mark(next);
            code.load(left, Type.LONG_TYPE);
            code.lconst(0);
            code.lcmp();
            code.ifeq(done);

            code.visitVarInsn(Opcodes.ALOAD, LOG);
            code.iconst(Effects.LANE);
            code.load(left, Type.LONG_TYPE);
            code.invokestatic("java/lang/Long", "numberOfTrailingZeros", "(J)I", false);
            code.cast(Type.INT_TYPE, Type.LONG_TYPE);
            code.astore(Type.LONG_TYPE);
            call(code, body);

            code.load(left, Type.LONG_TYPE);
            code.dup2();
            code.lconst(1);
            code.sub(Type.LONG_TYPE);
            code.and(Type.LONG_TYPE);
            code.store(left, Type.LONG_TYPE);
            code.goTo(next);
            code.mark(done);
        });
    }

    /** An object that runs a part. */
    public Program.Code entry(String part) {
        String name = part + "Entry";
        ClassWriter type = newClass(name, Type.getInternalName(Program.Code.class));
        InstructionAdapter constructor =
                new InstructionAdapter(type.visitMethod(Opcodes.ACC_PUBLIC, "<init>", "()V", null, null));
        constructor.visitVarInsn(Opcodes.ALOAD, 0);
        constructor.invokespecial("java/lang/Object", "<init>", "()V", false);
        constructor.areturn(Type.VOID_TYPE);
        constructor.visitMaxs(0, 0);

        MethodVisitor run = type.visitMethod(Opcodes.ACC_PUBLIC, NAME, DESCRIPTOR, null, null);
        IntStream.of(STATE, SCRATCH, LOG).forEach(array -> run.visitVarInsn(Opcodes.ALOAD, array + 1));
        run.visitVarInsn(Opcodes.ILOAD, LOG_END + 1);
        run.visitMethodInsn(Opcodes.INVOKESTATIC, part, NAME, DESCRIPTOR, false);
        run.visitInsn(Opcodes.IRETURN);
        run.visitMaxs(0, 0);
        try {
            return define(name, type)
                    .asSubclass(Program.Code.class)
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("the twin's code does not load", e);
        }
    }

    private static ClassWriter newClass(String name, String... interfaces) {
        ClassWriter type = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
        type.visit(Opcodes.V17, Opcodes.ACC_PUBLIC | Opcodes.ACC_FINAL, name, null, "java/lang/Object", interfaces);
        return type;
    }

    @CanIgnoreReturnValue
    private Class<?> define(String name, ClassWriter type) {
        byte[] bytes = type.toByteArray();
        return defineClass(name, bytes, 0, bytes.length);
    }
}
