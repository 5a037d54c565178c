#include "core/net/certificate.h"

#include <memory>
#include <openssl/pem.h>

#include "core/base/platform/files.h"
#include "core/host/secrets.h"
#include "core/host/state_folder.h"
#include "core/net/fingerprint.h"

namespace hexmarch::net {
namespace {

template <class T, auto Free>
using Owned = std::unique_ptr<T, decltype([](T* object) { Free(object); })>;
using Bytes = Owned<BIO, BIO_free>;
using Key = Owned<EVP_PKEY, EVP_PKEY_free>;
using Signed = Owned<X509, X509_free>;

Bytes reading(const std::string& text) {
    return Bytes(BIO_new_mem_buf(text.data(), static_cast<int>(text.size())));
}

/// In place of OpenSSL's prompt on the terminal.
int no_password(char*, int, int, void*) {
    return -1;
}

/// Clients know it by its fingerprint, so it names nobody and need never be renewed.
Result<std::string> new_certificate() {
    constexpr int days_before = 2;  // For clocks that are behind.
    constexpr int days_after = 36'500;
    const Key key(EVP_EC_gen("P-256"));
    const Signed certificate(X509_new());
    const Bytes pem(BIO_new(BIO_s_mem()));
    if (!key || !certificate || !pem) return refuse("OpenSSL could not make a key");

    X509* const made = certificate.get();
    X509_NAME* const name = X509_get_subject_name(made);
    const bool done =
        X509_set_version(made, X509_VERSION_3) &&
        ASN1_INTEGER_set_int64(X509_get_serialNumber(made), hosting::secret_seed() | 1) &&
        X509_time_adj_ex(X509_getm_notBefore(made), -days_before, 0, nullptr) &&
        X509_time_adj_ex(X509_getm_notAfter(made), days_after, 0, nullptr) &&
        X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC,
                                   reinterpret_cast<const unsigned char*>("Hexmarch host"), -1, -1,
                                   0) &&
        X509_set_issuer_name(made, name) && X509_set_pubkey(made, key.get()) &&
        X509_sign(made, key.get(), EVP_sha256()) && PEM_write_bio_X509(pem.get(), made) &&
        PEM_write_bio_PrivateKey(pem.get(), key.get(), nullptr, nullptr, 0, nullptr, nullptr);
    if (!done) return refuse("OpenSSL could not make a certificate");
    char* text = nullptr;
    const long size = BIO_get_mem_data(pem.get(), &text);
    return std::string(text, static_cast<std::size_t>(size));
}

}  // namespace

std::string fingerprint_of(const X509& certificate) {
    std::string der(static_cast<std::size_t>(std::max(0, i2d_X509(&certificate, nullptr))), '\0');
    auto* out = reinterpret_cast<unsigned char*>(der.data());
    i2d_X509(&certificate, &out);
    return hosting::sha256(der);
}

Result<Certificate> read_certificate(const std::filesystem::path& chain,
                                     const std::filesystem::path& key) {
    Result<std::string> chain_text = read_file(chain);
    if (!chain_text) return failure(chain_text);
    Result<std::string> key_text = read_file(key);
    if (!key_text) return failure(key_text);
    const Signed first(
        PEM_read_bio_X509(reading(*chain_text).get(), nullptr, no_password, nullptr));
    if (!first) return tl::unexpected(Error{"there is no certificate in PEM form", chain.string()});
    const Key secret(
        PEM_read_bio_PrivateKey(reading(*key_text).get(), nullptr, no_password, nullptr));
    if (!secret) {
        return tl::unexpected(
            Error{"there is no private key in PEM form without a password", key.string()});
    }
    if (X509_check_private_key(first.get(), secret.get()) != 1)
        return tl::unexpected(Error{"this is not the key of " + chain.string(), key.string()});
    return Certificate{*std::move(chain_text), *std::move(key_text), fingerprint_of(*first)};
}

Result<Certificate> own_certificate(const std::filesystem::path& file) {
    if (std::error_code unknown; !exists(file, unknown)) {
        const Result<> written = new_certificate().and_then(
            [&](const std::string& pem) { return hosting::write_private_file(file, pem); });
        if (!written) return failure(written);
    }
    return read_certificate(file, file);
}

}  // namespace hexmarch::net
