<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.weir</groupId>
    <artifactId>weir-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>workflow-engine</artifactId>
  <description>Reads weir.yaml, finds what is stale and runs waves of steps.</description>

  <dependencies>
    <dependency>
      <groupId>dev.weir</groupId>
      <artifactId>propagation-decider</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.weir</groupId>
      <artifactId>metadata-server</artifactId>
    </dependency>
    <dependency>
      <groupId>org.snakeyaml</groupId>
      <artifactId>snakeyaml-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.weir</groupId>
      <artifactId>row-lineage</artifactId>
    </dependency>
  </dependencies>
</project>
