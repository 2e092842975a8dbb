package dev.weir.cli;

import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassFileVersion;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeTransform;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/**
 * A step of the build, which copies picocli's classes into a later class file format. They come in Java 5's, which
 * the ahead-of-time cache leaves out, and loading them from the jar costs every command a seventh of its time.
 */
final class Picocli {
    private Picocli() {}

    /** Takes picocli's jar, which must be on the class path too, and the folder to write to. */
    static void main(String[] arguments) throws IOException {
        ClassFile format = ClassFile.of(
                ClassFile.StackMapsOption.GENERATE_STACK_MAPS,
                ClassFile.ClassHierarchyResolverOption.of(
                        ClassHierarchyResolver.ofResourceParsing(ClassLoader.getSystemClassLoader())));
        ClassTransform version = (builder, element) -> builder.with(
                element instanceof ClassFileVersion ? ClassFileVersion.of(ClassFile.JAVA_8_VERSION, 0) : element);
        ClassTransform upgrade = version.andThen(ClassTransform.transformingMethodBodies(CodeTransform.ACCEPT_ALL));
        try (JarFile jar = new JarFile(arguments[0])) {
            for (JarEntry entry : jar.stream()
                    .filter(file -> file.getName().matches("picocli/.*\\.class"))
                    .toList()) {
                Path copy = Path.of(arguments[1], entry.getName());
                Files.createDirectories(copy.getParent());
                Files.write(
                        copy,
                        format.transformClass(
                                format.parse(jar.getInputStream(entry).readAllBytes()), upgrade));
            }
        }
    }
}
