#pragma once

#include <curl/curl.h>
#include <memory>

namespace deck::reports {

using Curl = std::unique_ptr<CURL, decltype(&curl_easy_cleanup)>;
using CurlList = std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)>;

/// It trusts the system's certificate authorities, and may be used on any thread.
Curl newCurl();

} // namespace deck::reports
