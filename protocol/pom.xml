<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.weir</groupId>
    <artifactId>weir-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>protocol</artifactId>
  <description>The calls that Weir's servers answer, as .proto files.</description>

  <dependencies>
    <dependency>
      <groupId>dev.weir</groupId>
      <artifactId>provenance-objects</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>io.github.ascopes</groupId>
        <artifactId>protobuf-maven-plugin</artifactId>
        <configuration>
          <importPaths>
            <importPath>${project.basedir}/../provenance-objects/src/main/protobuf</importPath>
          </importPaths>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
