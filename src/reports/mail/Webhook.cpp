#include "reports/mail/Webhook.h"

#include "reports/mail/Curl.h"

namespace deck::reports {
namespace {

size_t discard(char*, size_t size, size_t count, void*)
{
    return size * count;
}

} // namespace

Result<> callWebhook(const QString& address, const QByteArray& body)
{
    const Curl curl = newCurl();
    const CurlList headers(curl_slist_append(nullptr, "Content-Type: application/json"), curl_slist_free_all);
    curl_easy_setopt(curl.get(), CURLOPT_URL, address.toUtf8().constData());
    curl_easy_setopt(curl.get(), CURLOPT_HTTPHEADER, headers.get());
    curl_easy_setopt(curl.get(), CURLOPT_POSTFIELDS, body.constData());
    curl_easy_setopt(curl.get(), CURLOPT_USERAGENT, "ClusterDeck");
    curl_easy_setopt(curl.get(), CURLOPT_WRITEFUNCTION, discard);
    curl_easy_setopt(curl.get(), CURLOPT_TIMEOUT, 30L);
    if (const CURLcode code = curl_easy_perform(curl.get()); code != CURLE_OK)
        return fail(ErrorKind::Failed, Tr::tr("The webhook cannot be reached: %1.").arg(curl_easy_strerror(code)));

    long status = 0;
    curl_easy_getinfo(curl.get(), CURLINFO_RESPONSE_CODE, &status);
    if (status / 100 != 2)
        return fail(ErrorKind::Failed, Tr::tr("The webhook answered with HTTP status %1.").arg(status));
    return {};
}

} // namespace deck::reports
