file(GLOB sources CONFIGURE_DEPENDS *.cpp alerts/*.cpp)
list(FILTER sources EXCLUDE REGEX "_${OTHER_PLATFORM}\\.cpp$")
deck_library(reports SOURCES ${sources} LINKS deck_procedures Qt6::Gui)

deck_library(mail SOURCES mail/Curl.cpp mail/Smtp.cpp mail/Webhook.cpp LINKS deck_reports)
target_link_libraries(deck_mail PRIVATE CURL::libcurl)
