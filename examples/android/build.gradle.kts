plugins {
    // From 8.5.1 on, it also aligns the libraries within the APK to 16 KB.
    id("com.android.application") version "8.7.3"
    id("org.jetbrains.kotlin.android") version "2.1.0"
}

val binding = file("../../bindings/kotlin")

android {
    namespace = "pioche.example"
    compileSdk = 35

    defaultConfig {
        minSdk = 24
        targetSdk = 35
        ndk.abiFilters += listOf("arm64-v8a", "armeabi-v7a", "x86_64")
        proguardFiles(binding.resolve("proguard-rules.pro"))
    }

    sourceSets["main"].java.srcDir(binding.resolve("src/main/kotlin"))
    externalNativeBuild.cmake.path = file("CMakeLists.txt")

    compileOptions {
        sourceCompatibility = JavaVersion.VERSION_17
        targetCompatibility = JavaVersion.VERSION_17
    }
}

kotlin.compilerOptions.jvmTarget.set(org.jetbrains.kotlin.gradle.dsl.JvmTarget.JVM_17)

dependencies {
    testImplementation(kotlin("test-junit"))
}

// The shell's tests run on the desktop, with the library that `make kotlin` builds.
tasks.withType<Test> {
    systemProperty("java.library.path", file("../../target/kotlin").path)
}
