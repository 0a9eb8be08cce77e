#include "plumb/worlddb/internal/server_address.h"

#include <algorithm>
#include <charconv>
#include <limits>

#include <fmt/format.h>

#include "plumb/base/error.h"
#include "plumb/base/text.h"

namespace plumb {
namespace {

[[noreturn]] void refuse_address(std::string_view cause) {
    throw Error(fmt::format("the database's address {}", cause),
                "Write mysql://user@host:port/database, or mysql://user@localhost/database?socket=PATH. "
                "Put the password in $PLUMB_DB_PASSWORD, $MYSQL_PWD or ~/.my.cnf.");
}

bool seems_to_hold_password(std::string_view text) {
    const std::size_t at = text.rfind('@');
    const std::string lower = to_lower(text);
    return (at != std::string_view::npos && text.find(':') < at) ||
           lower.find("password=") != std::string::npos || lower.find("pwd=") != std::string::npos;
}

/// Undoes `%20`. It refuses the marks that would join a password to this part of an address.
std::string address_part(std::string_view text, std::string_view what, std::string_view marks = ":;=&?@") {
    std::string part;
    for (std::size_t i = 0; i < text.size(); ++i) {
        auto byte = static_cast<unsigned char>(text[i]);
        if (byte == '%') {
            const std::string digits(text.substr(i + 1, 2));
            const char* end = digits.data() + digits.size();
            if (digits.size() != 2 || std::from_chars(digits.data(), end, byte, 16).ptr != end) byte = 0;
            i += 2;
        }
        if (byte < ' ' || marks.find(static_cast<char>(byte)) != std::string_view::npos) {
            refuse_address(fmt::format("has a stray character in its {}", what));
        }
        part += static_cast<char>(byte);
    }
    if (part.empty()) refuse_address(fmt::format("names no {}", what));
    return part;
}

/// Takes what follows the first `mark` off `text`.
std::optional<std::string_view> cut_after(std::string_view& text, char mark, std::size_t from = 0) {
    const std::size_t at = text.find(mark, from);
    if (at == std::string_view::npos) return std::nullopt;
    const std::string_view rest = text.substr(at + 1);
    text = text.substr(0, at);
    return rest;
}

}  // namespace

std::string ServerAddress::name() const {
    return printable(fmt::format("mysql://{}@{}{}/{}", user,
                                 host.find(':') == std::string::npos ? host : "[" + host + "]",
                                 port ? fmt::format(":{}", *port) : "", database));
}

bool looks_like_server_address(std::string_view source) {
    constexpr int separators_in_a_server_conf = 4;  // host;port;user;password;database
    const std::string lower = to_lower(trim(source));
    return lower.starts_with("mysql:") || lower.starts_with("mariadb:") ||
           lower.find("://") != std::string::npos || seems_to_hold_password(source) ||
           std::ranges::count(source, ';') >= separators_in_a_server_conf;
}

ServerAddress parse_server_address(std::string_view url) {
    url = trim(url);
    const std::size_t scheme_end = url.find("://");
    const std::string scheme =
        scheme_end == std::string_view::npos ? "" : to_lower(url.substr(0, scheme_end));
    if (scheme != "mysql" && scheme != "mariadb") refuse_address("does not start with mysql://");
    url.remove_prefix(scheme_end + 3);
    if (seems_to_hold_password(url))
        refuse_address("holds a password, which other users of a machine can see");

    const auto option = cut_after(url, '?');
    const auto database = cut_after(url, '/');
    auto host = cut_after(url, '@');
    if (!host) refuse_address("names no user");

    ServerAddress address{.user = address_part(url, "user", ":;=&?")};
    const bool in_brackets = host->starts_with('[');
    if (const auto port = cut_after(*host, ':', in_brackets ? host->find(']') : 0)) {
        const auto number = parse_integer(*port);
        if (!number || *number < 1 || *number > std::numeric_limits<std::uint16_t>::max()) {
            refuse_address("has a port that is not a number from 1 to 65535");
        }
        address.port = static_cast<std::uint16_t>(*number);
    }
    if (option) {
        constexpr std::string_view socket = "socket=";
        if (!option->starts_with(socket)) refuse_address("has an option other than socket");
        address.socket = address_part(option->substr(socket.size()), "socket", ";=&?");
    }
    if (in_brackets && host->ends_with(']')) {
        address.host = address_part(host->substr(1, host->size() - 2), "host", ";=&?@");
    } else {
        address.host = host->empty() && option ? "localhost" : address_part(*host, "host");
    }
    address.database = address_part(database.value_or(""), "database");
    return address;
}

}  // namespace plumb
