#include "plumb/travel/character.h"

#include <algorithm>
#include <array>
#include <span>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "plumb/base/error.h"
#include "plumb/base/text.h"

namespace plumb {
namespace {

template <class Id>
struct Named {
    Id id;
    std::string_view name;
    std::string_view alias;
};

constexpr std::array<Named<Race>, 10> races{{
    {Race::human, "Human"},
    {Race::orc, "Orc"},
    {Race::dwarf, "Dwarf"},
    {Race::night_elf, "NightElf"},
    {Race::undead, "Undead", "Scourge"},
    {Race::tauren, "Tauren"},
    {Race::gnome, "Gnome"},
    {Race::troll, "Troll"},
    {Race::blood_elf, "BloodElf"},
    {Race::draenei, "Draenei"},
}};

constexpr std::array<Named<Class>, 10> classes{{
    {Class::warrior, "Warrior"},
    {Class::paladin, "Paladin"},
    {Class::hunter, "Hunter"},
    {Class::rogue, "Rogue"},
    {Class::priest, "Priest"},
    {Class::death_knight, "DeathKnight", "DK"},
    {Class::shaman, "Shaman"},
    {Class::mage, "Mage"},
    {Class::warlock, "Warlock"},
    {Class::druid, "Druid"},
}};

constexpr std::array alliance{Race::human, Race::dwarf, Race::night_elf, Race::gnome, Race::draenei};

template <class Id>
bool is_named(const Named<Id>& entry, const std::string& key) {
    return !key.empty() && (key == name_key(entry.name) || key == name_key(entry.alias));
}

template <class Id>
Id parse_named(std::string_view text, std::span<const Named<Id>> known, std::string_view kind) {
    const auto id = parse_integer(trim(text));
    if (id && *id > 0 && std::in_range<std::uint8_t>(*id)) return static_cast<Id>(*id);
    const std::string key = name_key(text);
    std::vector<std::string> names;
    for (const auto& entry : known) {
        if (is_named(entry, key)) return entry.id;
        names.emplace_back(entry.name);
    }
    throw Error(
        fmt::format("there is no {} {}", kind, in_quotes(text)),
        fmt::format("{}Give an id, or one of {}.", did_you_mean(text, names), fmt::join(names, ", ")));
}

template <class Id>
std::string name_in(Id id, std::span<const Named<Id>> known) {
    for (const auto& entry : known) {
        if (entry.id == id) return std::string(entry.name);
    }
    return std::to_string(static_cast<int>(id));
}

}  // namespace

Race parse_race(std::string_view text) { return parse_named<Race>(text, races, "race"); }
Class parse_class(std::string_view text) { return parse_named<Class>(text, classes, "class"); }

std::optional<Team> team_of(Race race) {
    if (std::ranges::count(races, race, &Named<Race>::id) == 0) return std::nullopt;
    return std::ranges::count(alliance, race) > 0 ? Team::alliance : Team::horde;
}

Team parse_team(std::string_view text) {
    const std::string key = name_key(text);
    for (const Team team : {Team::alliance, Team::horde}) {
        const std::string own = to_lower(name(team));
        if (key == own || key == own.substr(0, 1) || key == std::to_string(static_cast<int>(team)))
            return team;
    }
    for (const auto& race : races) {
        if (is_named(race, key)) return *team_of(race.id);
    }
    throw Error(fmt::format("there is no team {}", in_quotes(text)), "Give alliance or horde.");
}

std::string name(Team team) { return team == Team::alliance ? "Alliance" : "Horde"; }
std::string name(Race race) { return name_in<Race>(race, races); }
std::string name(Class character_class) { return name_in<Class>(character_class, classes); }

}  // namespace plumb
