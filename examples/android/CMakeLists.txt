cmake_minimum_required(VERSION 3.22)
project(pioche_android LANGUAGES C)

# This runs cargo for the ABI that Gradle is building.
set(PIOCHE "${CMAKE_CURRENT_SOURCE_DIR}/../..")
add_subdirectory("${PIOCHE}" pioche)

add_library(pioche_jni SHARED "${PIOCHE}/bindings/kotlin/src/main/c/pioche_jni.c")
target_link_libraries(pioche_jni PRIVATE pioche::pioche)

# Android 15 may have pages of 16 KB. Up to NDK r27, the linker needs both flags to allow for that.
target_link_options(pioche_jni PRIVATE -Wl,-z,max-page-size=16384 -Wl,-z,common-page-size=16384)

# Only the JNI functions are exported, so what they do not use is dropped.
target_link_options(pioche_jni PRIVATE -Wl,--exclude-libs,ALL -Wl,--gc-sections)

# The NDK has jni.h among its own headers. The tests build this file for a desktop.
if(NOT ANDROID)
    target_include_directories(pioche_jni PRIVATE "$ENV{JAVA_HOME}/include" "$ENV{JAVA_HOME}/include/linux")
endif()
