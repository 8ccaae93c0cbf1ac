// The plumbing of one JNI call. Only numbers and byte arrays cross: JNI's own strings are in a modified UTF-8, which
// would garble every character beyond U+FFFF, so text is encoded and decoded in Kotlin.

#ifndef CALL_H
#define CALL_H

#include <jni.h>
#include <pioche.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "stack.h"

#define GAME ((PiocheGame *)(intptr_t)game)
#define BOT ((PiocheBot *)(intptr_t)bot)
#define ERROR (&call.error)

typedef struct Call {
    JNIEnv *env;
    jclass native;
    // The bytes of stack that the engine may need for it, with room for the JVM's guard pages.
    size_t stack;
    PiocheError error;
    // The arrays that the call has borrowed. None takes more than two.
    jbyteArray arrays[2];
    jbyte *elements[2];
    int borrowed;
    const char *names[PIOCHE_MAX_SEATS];
} Call;

// Throws a StackOverflowError unless the engine can run here. Returns whether it can.
static int has_stack(Call *call) {
    JNIEnv *env = call->env;
    if (stack_left() >= call->stack) return 1;
    jclass overflow = (*env)->ExceptionCheck(env) ? NULL : (*env)->FindClass(env, "java/lang/StackOverflowError");
    if (overflow) (*env)->ThrowNew(env, overflow, "this thread has too little stack left for Pioche");
    return 0;
}

// If the JVM has no memory to lend them, this gives NULL, which the engine refuses or takes for a default; the JVM's
// exception then stands.
static const void *borrow(Call *call, jbyteArray array) {
    JNIEnv *env = call->env;
    if ((*env)->ExceptionCheck(env)) return NULL;
    jbyte *elements = (*env)->GetByteArrayElements(env, array, NULL);
    if (elements) {
        call->arrays[call->borrowed] = array;
        call->elements[call->borrowed++] = elements;
    }
    return elements;
}

// `voice` is a language and then up to PIOCHE_MAX_SEATS names, each with its NUL. This gives the language.
static const char *borrow_voice(Call *call, jbyteArray voice) {
    jsize length = (*call->env)->GetArrayLength(call->env, voice);
    const char *language = borrow(call, voice), *next = language;
    for (int seat = 0; next && seat < PIOCHE_MAX_SEATS; seat++) {
        next += strlen(next) + 1;
        if (next >= language + length) break;
        call->names[seat] = next;
    }
    return language;
}

static jbyteArray new_array(JNIEnv *env, const void *bytes, size_t length) {
    jbyteArray array = (*env)->NewByteArray(env, (jsize)length);
    if (array) (*env)->SetByteArrayRegion(env, array, 0, (jsize)length, bytes);
    return array;
}

// Gives back what was borrowed, and throws unless the call succeeded. Returns whether it did.
static int finish(Call *call, PiocheStatus status) {
    JNIEnv *env = call->env;
    for (int i = 0; i < call->borrowed; i++)
        (*env)->ReleaseByteArrayElements(env, call->arrays[i], call->elements[i], JNI_ABORT);
    if ((*env)->ExceptionCheck(env)) return 0;
    if (status == PIOCHE_OK) return 1;
    if (call->error.status != status) {
        call->error = (PiocheError){.status = status, .offset = -1};
        snprintf(call->error.message, sizeof call->error.message, "%s", pioche_status_message(status));
    }
    jmethodID fail = (*env)->GetStaticMethodID(env, call->native, "fail", "([B)V");
    jbyteArray error = fail ? new_array(env, &call->error, sizeof call->error) : NULL;
    if (error) (*env)->CallStaticVoidMethod(env, call->native, fail, error);
    return 0;
}

static jbyteArray finish_with(Call *call, PiocheStatus status, const void *bytes, size_t length) {
    return finish(call, status) ? new_array(call->env, bytes, length) : NULL;
}

// Each macro below is the rest of a function, named for what it returns. Its `expression` is the call of the engine,
// which writes to `out`.

#define NATIVE(type, name, ...) \
    JNIEXPORT type JNICALL Java_pioche_Native_##name(JNIEnv *env, jclass native, __VA_ARGS__)
#define BEGIN Call call = {.env = env, .native = native, .stack = 64 << 10}
#define BEGIN_THINKING Call call = {.env = env, .native = native, .stack = 176 << 10}
#define RUN(expression) (has_stack(&call) ? (expression) : PIOCHE_OUT_OF_MEMORY)

#define NOTHING(expression) finish(&call, RUN(expression))

#define NUMBER(type, expression) \
    type out = 0;                \
    NOTHING(expression);         \
    return (jint)out

#define HANDLE(type, expression) \
    type *out = NULL;            \
    NOTHING(expression);         \
    return (jlong)(intptr_t)out

#define STRUCT(type, start, expression) \
    type out = {start};                 \
    return finish_with(&call, RUN(expression), &out, sizeof out)

// Here `expression` also takes `capacity` and `count`. It may run twice, so it must borrow nothing itself.
#define LIST(type, expression)                                                   \
    type room[4096 / sizeof(type)], *out = room;                                 \
    size_t capacity = sizeof room / sizeof *room, count = 0;                     \
    PiocheStatus status = RUN(expression);                                       \
    if (status == PIOCHE_BUFFER_TOO_SMALL) {                                     \
        out = calloc(capacity = count, sizeof *out);                             \
        status = out ? expression : PIOCHE_OUT_OF_MEMORY;                        \
    }                                                                            \
    jbyteArray array = finish_with(&call, status, out, count * sizeof *out);     \
    if (out != room) free(out);                                                  \
    return array

#endif
