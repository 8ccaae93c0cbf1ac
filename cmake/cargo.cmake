include("${CMAKE_CURRENT_LIST_DIR}/rust-target.cmake")

# Adds the target `name`, which builds the static library, and sets `result` to the library's path.
function(pioche_add_cargo_build name result)
    find_program(PIOCHE_CARGO cargo HINTS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin" NO_CMAKE_FIND_ROOT_PATH)
    if(NOT PIOCHE_CARGO)
        message(FATAL_ERROR "Pioche is built by cargo, which was not found. Install Rust 1.85 or later from "
            "https://rustup.rs, or set PIOCHE_LIBRARY to a static library that is built already.")
    endif()

    # An IDE may run the build with another environment, so the directory is settled now.
    set(directory "${PROJECT_BINARY_DIR}/cargo")
    if(NOT "$ENV{CARGO_TARGET_DIR}" STREQUAL "")
        get_filename_component(directory "$ENV{CARGO_TARGET_DIR}" ABSOLUTE BASE_DIR "${CMAKE_BINARY_DIR}")
    endif()
    set(flags --release --locked --lib --target-dir "${directory}")
    if(NOT PIOCHE_BOTS)
        list(APPEND flags --no-default-features)
    elseif(NOT PIOCHE_BATCH)
        list(APPEND flags --no-default-features --features bots)
    endif()

    pioche_rust_target(target)
    if(target)
        # The static library alone needs no linker for the target.
        set(command "${PIOCHE_CARGO}" rustc ${flags} --crate-type staticlib --target ${target})
        string(APPEND directory "/${target}")
    else()
        set(command "${PIOCHE_CARGO}" build ${flags})
    endif()
    if(target AND CMAKE_HOST_UNIX)
        # cargo-for fetches the target's standard library if it is missing.
        get_filename_component(tools "${PIOCHE_CARGO}" DIRECTORY)
        list(POP_FRONT command)
        list(PREPEND command "${CMAKE_COMMAND}" -E env "PATH=${tools}:$ENV{PATH}"
            "${PROJECT_SOURCE_DIR}/tools/cargo-for" ${target})
    endif()

    set(library "${directory}/release/libpioche.a")
    if(target MATCHES "-msvc$")
        set(library "${directory}/release/pioche.lib")
    endif()

    set(seal "")
    if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT target)
        set(seal COMMAND sh "${PROJECT_SOURCE_DIR}/cmake/seal.sh" "${library}" "${PROJECT_BINARY_DIR}/libpioche.a")
        set(library "${PROJECT_BINARY_DIR}/libpioche.a")
    endif()

    # It runs in every build, since only cargo knows what is out of date.
    add_custom_target(${name} COMMAND ${command} ${seal}
        BYPRODUCTS "${library}" WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" USES_TERMINAL VERBATIM)
    set(${result} "${library}" PARENT_SCOPE)
endfunction()
