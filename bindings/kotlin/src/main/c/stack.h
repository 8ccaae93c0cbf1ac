// How much stack the calling thread has left. Native code that overflows it ends the whole process, where Java code
// would get a StackOverflowError.

#ifndef STACK_H
#define STACK_H

#include <stddef.h>
#include <stdint.h>

// The lowest address of this thread's stack, or 0 if the system does not tell.
#if defined(__linux__)
#include <pthread.h>

static uintptr_t stack_end(void) {
    static __thread void *end; // Asking is slow.
    pthread_attr_t attributes;
    if (!end && pthread_getattr_np(pthread_self(), &attributes) == 0) {
        size_t size;
        pthread_attr_getstack(&attributes, &end, &size);
        pthread_attr_destroy(&attributes);
    }
    return (uintptr_t)end;
}
#elif defined(__APPLE__)
#include <pthread.h>

static uintptr_t stack_end(void) {
    return (uintptr_t)pthread_get_stackaddr_np(pthread_self()) - pthread_get_stacksize_np(pthread_self());
}
#else
static uintptr_t stack_end(void) {
    return 0;
}
#endif

static size_t stack_left(void) {
    char here = 0;
    return (uintptr_t)&here - stack_end();
}

#endif
