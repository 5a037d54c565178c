#pragma once

#include "core/base/fields.h"
#include "core/model/ids.h"

/// `HEXMARCH_KIND` for an alternative that holds a list of its own variant. Its `==` must be
/// defaulted once that variant is complete.
#define HEXMARCH_NESTING_KIND(Type, name, ...)     \
    static constexpr std::string_view kind = name; \
    bool operator==(const Type&) const;            \
    BOOST_DESCRIBE_CLASS(Type, (), (__VA_ARGS__), (), ())

namespace hexmarch {

using ObjectiveId = Id<struct ObjectiveTag, std::int32_t>;
using StoryEventId = Id<struct StoryEventTag, std::int32_t>;
using DirectiveId = Id<struct DirectiveTag, std::int32_t>;
using AreaId = Id<struct AreaTag, std::int32_t>;
using PictureId = Id<struct PictureTag, std::int32_t>;

HEXMARCH_ENUM(ObjectiveStatus, open, achieved, failed)

}  // namespace hexmarch
