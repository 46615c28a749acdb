deck_library(reports
    SOURCES Catalogue.cpp Delivery.cpp Html.cpp JobReports.cpp NodeReports.cpp OffendersReport.cpp OperationReports.cpp
            Output.cpp Report.cpp StatusReport.cpp Steps.cpp Timer_${PLATFORM}.cpp
    LINKS deck_procedures Qt6::Gui)

deck_library(mail SOURCES mail/Smtp.cpp LINKS deck_reports)
target_link_libraries(deck_mail PRIVATE CURL::libcurl)
