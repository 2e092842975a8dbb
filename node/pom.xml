<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.weir</groupId>
    <artifactId>weir-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>node</artifactId>
  <description>Assembles the parts of a store behind the Weir API.</description>

  <dependencies>
    <dependency>
      <groupId>dev.weir</groupId>
      <artifactId>client</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.weir</groupId>
      <artifactId>workflow-engine</artifactId>
    </dependency>
  </dependencies>
</project>
