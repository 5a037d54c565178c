#include "core/rules/svg_check.h"

#include <expat.h>
#include <map>
#include <optional>

#include <boost/algorithm/string/find.hpp>

namespace hexmarch {
namespace {

/// With each `use` replaced by what it repeats.
constexpr std::int64_t most_shapes = 20'000;
constexpr std::size_t deepest = 64;

struct Element {
    std::vector<std::size_t> children;
    std::vector<std::string> links;  ///< The ids that it draws or paints with.
};

class SvgChecker {
public:
    Result<> check(std::string_view svg) {
        XML_SetUserData(parser_.get(), this);
        XML_SetElementHandler(
            parser_.get(),
            [](void* self, const char* name, const char** attributes) {
                of(self).open(name, attributes);
            },
            [](void* self, const char*) { of(self).close(); });
        XML_SetCharacterDataHandler(parser_.get(), [](void* self, const char* text, int size) {
            if (of(self).in_style_) of(self).style_.append(text, static_cast<std::size_t>(size));
        });
        XML_SetProcessingInstructionHandler(parser_.get(),
                                            [](void* self, const char* name, const char*) {
                                                if (std::string_view(name) == "xml-stylesheet")
                                                    of(self).fail("it loads a style sheet");
                                            });
        XML_SetEntityDeclHandler(
            parser_.get(), [](void* self, const char*, int, const char* value, int length,
                              const char*, const char*, const char*, const char*) {
                // Drawing programs name their namespaces this way, which does no harm.
                const std::string_view text(value ? value : "&", value ? length : 1);
                if (text.find_first_of("&<") != text.npos)
                    of(self).fail("it declares an entity that is not plain text");
            });
        const bool parsed = XML_Parse(parser_.get(), svg.data(), static_cast<int>(svg.size()),
                                      XML_TRUE) == XML_STATUS_OK;
        if (fault_) return refuse("{}", *fault_);
        if (!parsed) {
            return refuse("this is neither a PNG nor a sound SVG: {}, on line {}",
                          XML_ErrorString(XML_GetErrorCode(parser_.get())),
                          XML_GetCurrentLineNumber(parser_.get()));
        }
        if (std::int64_t budget = most_shapes; !fits(0, 0, budget)) {
            return refuse("the SVG repeats itself without end, or past the limit of {} shapes",
                          most_shapes);
        }
        return {};
    }

private:
    static SvgChecker& of(void* self) { return *static_cast<SvgChecker*>(self); }
    static std::string_view local(std::string_view name) {
        return name.substr(name.rfind(':') + 1);
    }

    void fail(std::string_view why) {
        if (fault_) return;
        fault_ = fmt::format("the SVG must stand by itself, but on line {} {}",
                             XML_GetCurrentLineNumber(parser_.get()), why);
        XML_StopParser(parser_.get(), XML_FALSE);
    }

    void open(std::string_view name, const char** attributes) {
        name = local(name);
        if (elements_.empty() && name != "svg") fault_ = "this is neither a PNG nor an SVG";
        if (name == "image") fail("it holds another picture; use that picture as a PNG instead");
        if (name == "script" || name == "foreignObject") fail(fmt::format("it has a <{}>", name));
        in_style_ = name == "style";
        if (!open_.empty()) elements_[open_.back()].children.push_back(elements_.size());
        open_.push_back(elements_.size());
        elements_.emplace_back();
        for (; *attributes != nullptr; attributes += 2) note(local(attributes[0]), attributes[1]);
    }

    void close() {
        if (std::exchange(in_style_, false)) note_style(std::exchange(style_, {}));
        if (!open_.empty()) open_.pop_back();
    }

    void note(std::string_view attribute, std::string_view value) {
        if (attribute == "id") ids_.emplace(value, open_.back());
        attribute == "href" ? link_to(value) : note_style(value);
    }

    void note_style(std::string_view style) {
        if (boost::ifind_first(style, "@import")) fail("it loads a style sheet");
        while (const auto found = boost::ifind_first(style, "url(")) {
            style = {found.end(), style.end()};
            link_to(style.substr(0, style.find(')')));
        }
    }

    void link_to(std::string_view address) {
        constexpr std::string_view padding = " \t\r\n\"'";
        address = address.substr(0, address.find_last_not_of(padding) + 1);
        address.remove_prefix(std::min(address.find_first_not_of(padding), address.size()));
        if (!address.starts_with('#')) return fail(fmt::format("it refers to \"{:.60}\"", address));
        elements_[open_.back()].links.emplace_back(address.substr(1));
    }

    bool fits(std::size_t index, std::size_t depth, std::int64_t& budget) const {
        if (--budget < 0 || depth > deepest) return false;
        const auto fits_below = [&](std::size_t other) { return fits(other, depth + 1, budget); };
        return std::ranges::all_of(elements_[index].children, fits_below) &&
               std::ranges::all_of(elements_[index].links, [&](const std::string& id) {
                   const auto [first, last] = ids_.equal_range(id);
                   return std::ranges::all_of(
                       std::ranges::subrange(first, last) | std::views::values, fits_below);
               });
    }

    std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser_{XML_ParserCreate(nullptr),
                                                                         XML_ParserFree};
    std::vector<Element> elements_;
    std::vector<std::size_t> open_;
    std::multimap<std::string, std::size_t> ids_;
    bool in_style_ = false;
    std::string style_;
    std::optional<std::string> fault_;
};

}  // namespace

Result<> check_svg(std::string_view svg) {
    return SvgChecker().check(svg);
}

}  // namespace hexmarch
