<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>weft</groupId>
    <artifactId>weft</artifactId>
    <version>0.2.0</version>
  </parent>
  <artifactId>hdl-model</artifactId>
  <description>The hardware language, its reference interpreter, the networks and the chips.</description>

  <properties>
    <!-- These tests spend their time in the interpreter and in searches, which gain from the optimising compiler. -->
    <test.jvm>-XX:+UseSerialGC</test.jvm>
  </properties>
</project>
