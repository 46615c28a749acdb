#include "reports/mail/Curl.h"

#include <QFile>

namespace deck::reports {
namespace {

/// The libcurl of the portable archive was not built for this Linux, and so does not know where the certificates are.
void findSystemAuthorities(CURL* curl)
{
    const char* builtIn = nullptr;
    curl_easy_getinfo(curl, CURLINFO_CAINFO, &builtIn);
    if (builtIn == nullptr || QFile::exists(builtIn))
        return;
    // Those of Red Hat, Debian and SUSE.
    const std::array bundles{"/etc/pki/tls/certs/ca-bundle.crt", "/etc/ssl/certs/ca-certificates.crt",
                             "/etc/ssl/ca-bundle.pem"};
    const auto* bundle = std::ranges::find_if(bundles, [](const char* path) { return QFile::exists(path); });
    if (bundle != bundles.end())
        curl_easy_setopt(curl, CURLOPT_CAINFO, *bundle);
}

} // namespace

Curl newCurl()
{
    Curl curl(curl_easy_init(), curl_easy_cleanup);
    curl_easy_setopt(curl.get(), CURLOPT_NOSIGNAL, 1L);
    // Windows would refuse every certificate of a site's own authority that publishes no revocation list.
    curl_easy_setopt(curl.get(), CURLOPT_SSL_OPTIONS, long{CURLSSLOPT_REVOKE_BEST_EFFORT});
    findSystemAuthorities(curl.get());
    return curl;
}

} // namespace deck::reports
