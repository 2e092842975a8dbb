<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.weir</groupId>
    <artifactId>weir-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>java-client-example</artifactId>
  <description>A program that stores its data and records its own work through the client.</description>

  <dependencies>
    <dependency>
      <groupId>dev.weir</groupId>
      <artifactId>client</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.weir</groupId>
      <artifactId>node</artifactId>
      <scope>runtime</scope>
    </dependency>
  </dependencies>
</project>
