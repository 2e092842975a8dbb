<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.weir</groupId>
    <artifactId>weir-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>interchange</artifactId>
  <description>Writes provenance in the formats that other tools read.</description>

  <dependencies>
    <dependency>
      <groupId>dev.weir</groupId>
      <artifactId>reports</artifactId>
    </dependency>
  </dependencies>
</project>
