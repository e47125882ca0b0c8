<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- Payonce's own parent, so that the tests run on the same versions of its libraries. -->
  <parent>
    <groupId>org.springframework.boot</groupId>
    <artifactId>spring-boot-starter-parent</artifactId>
    <version>4.2.0</version>
    <relativePath/>
  </parent>

  <groupId>com.example</groupId>
  <artifactId>acme-adapter</artifactId>
  <version>1.0</version>

  <properties>
    <java.version>17</java.version>
    <payonce.version>0.2.0</payonce.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.payonce</groupId>
      <artifactId>payonce</artifactId>
      <version>${payonce.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.payonce</groupId>
      <artifactId>payonce</artifactId>
      <version>${payonce.version}</version>
      <classifier>contract</classifier>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.springframework.boot</groupId>
      <artifactId>spring-boot-starter-test</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>acme-adapter</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <redirectTestOutputToFile>true</redirectTestOutputToFile>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
