#include "core/ai/advice.h"

#include "core/ai/empire.h"
#include "core/ai/sites.h"

namespace hexmarch {
namespace {

std::vector<Option> ranked(std::vector<Option> options) {
    std::erase_if(options, [](const Option& option) { return option.score == 0; });
    std::ranges::stable_sort(options, std::greater(), &Option::score);
    return options;
}

}  // namespace

std::vector<Option> advise_research(const PlayerView& view) {
    return ranked(empire::research_options(Reasoner(view, Explain::yes)));
}

std::vector<Option> advise_production(const PlayerView& view, const City& own) {
    return ranked(empire::production_options(Reasoner(view, Explain::yes), own));
}

std::vector<Option> advise_sites(const PlayerView& view, const Unit& settler) {
    std::vector<Option> options;
    const int radius = view.weights().sites.radius;
    for (const CitySite& site : city_sites(view, settler.at, radius, settler.id)) {
        const Order order = site.at == settler.at ? Order(order::FoundCity{settler.id})
                                                  : order::Move{settler.id, site.at};
        options.push_back({"settle",
                           score_of(site.worth, 100),
                           view.words("its land, less the way there, is worth {}", site.worth),
                           site.at,
                           {order}});
    }
    return ranked(std::move(options));
}

}  // namespace hexmarch
