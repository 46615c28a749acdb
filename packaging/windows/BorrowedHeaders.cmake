# Debian has no Windows builds of these libraries, so the check compiles against the headers of its Linux ones. Their
# symbols stay unresolved: the programs link, and run until they call one. Nothing that is built so may be shipped.
set(borrowed ${PROJECT_BINARY_DIR}/borrowed)
file(MAKE_DIRECTORY ${borrowed})
foreach(folder CLI libssh qt6keychain tl x86_64-linux-gnu/curl x86_64-linux-gnu/qt6/QtCharts)
    cmake_path(GET folder FILENAME name)
    file(CREATE_LINK /usr/include/${folder} ${borrowed}/${name} SYMBOLIC)
endforeach()

foreach(library CLI11::CLI11 CURL::libcurl Qt6::Charts Qt6Keychain::Qt6Keychain ssh tl::expected)
    add_library(${library} INTERFACE IMPORTED GLOBAL)
    target_include_directories(${library} INTERFACE ${borrowed} ${borrowed}/QtCharts)
endforeach()

# A low image base lets a call to address 0 fit its relocation.
add_link_options(LINKER:--noinhibit-exec,--unresolved-symbols=ignore-all,--image-base=0x400000,--disable-dynamicbase)

# Debian's rcc would use zstd, which this qtbase lacks.
set(QT_FEATURE_zstd OFF)

add_library(quick_exit STATIC ${CMAKE_CURRENT_LIST_DIR}/QuickExit.cpp)
link_libraries(quick_exit)
add_link_options(LINKER:--wrap=exit)
