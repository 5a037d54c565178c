#include "core/ai/aims.h"
#include "core/ai/operations/force.h"
#include "core/ai/operations/operations.h"
#include "core/base/text.h"

namespace hexmarch::operations {
namespace {

OperationKind kind_for(DirectiveType type) {
    switch (type) {
        case DirectiveType::hold: return OperationKind::hold;
        case DirectiveType::defend: return OperationKind::defend;
        case DirectiveType::attack: return OperationKind::take_city;
        case DirectiveType::raid: return OperationKind::raid;
        case DirectiveType::go: break;
    }
    return OperationKind::go;
}

/// A directive to hold needs no tile, so its operation is shown where its first unit stands.
Tile goal_of(const Reasoner& reasoner, const Directive& directive) {
    if (directive.at || directive.type != DirectiveType::hold) return directive.at;
    for (const Unit& unit : reasoner.view.units()) {
        if (directive.units.empty() || std::ranges::count(directive.units, unit.id) > 0)
            return unit.at;
    }
    return {};
}

/// False once a designer has changed the directive.
bool carries_out(const Operation& operation, const Directive& directive) {
    const OperationKind kind = is_campaign(operation) ? OperationKind::take_city : operation.kind;
    return operation.directive == directive.id && kind == kind_for(directive.type) &&
           (!directive.at || operation.goal == directive.at) &&
           operation.radius == directive.radius;
}

class OrderBook {
public:
    explicit OrderBook(const Reasoner& reasoner)
        : reasoner_(reasoner), known_(reasoner.view.memory().operations) {}

    void take(const Directive& directive) {
        const auto old = std::ranges::find(known_, directive.id, &Operation::directive);
        if (old != known_.end() && carries_out(*old, directive)) return;
        const Tile goal = goal_of(reasoner_, directive);
        if (!goal) return;
        if (old != known_.end()) update_.forgotten.push_back(old->id);
        Operation& operation = add(kind_for(directive.type), goal);
        operation.directive = directive.id;
        operation.radius = directive.radius;
        operation.force = directive.units;
    }

    void take(const Errand& errand) {
        const bool for_one_unit =
            errand.unit && std::ranges::count(reasoner_.view.units(), errand.unit, &Unit::id) > 0;
        const auto serves = [&](const Operation& operation) {
            if (for_one_unit && std::ranges::count(operation.force, errand.unit) == 0) return false;
            const bool alike = is_campaign(operation) ? errand.kind == OperationKind::take_city
                                                      : operation.kind == errand.kind;
            return alike && operation.is_running() && is_ordered(operation) &&
                   (operation.goal == errand.at || errand.kind == OperationKind::clear_camp);
        };
        if (std::ranges::any_of(known_, serves) ||
            std::ranges::any_of(update_.operations, serves) ||
            was_given_up(reasoner_, errand.at, errand.kind))
            return;
        Operation& operation = add(errand.kind, errand.at);
        operation.objective = errand.objective;
        operation.radius = errand.kind == OperationKind::go ? 0 : reasoner_.ai.operations.reach;
        for (const Unit& unit : reasoner_.view.units()) {
            const bool meant = errand.unit ? unit.id == errand.unit : unit.type == errand.unit_type;
            if (meant && operation.force.empty()) operation.force = {unit.id};
        }
    }

    Options options() && {
        if (update_.operations.empty()) return {};
        Option option{"take_orders", empire::indifference,
                      reasoner_.say("the scenario calls for {}",
                                    counted(std::ssize(update_.operations), "operation")),
                      update_.operations.front().goal};
        option.update = Boxed(std::move(update_));
        return {std::move(option)};
    }

private:
    Operation& add(OperationKind kind, Tile goal) {
        Operation operation = new_operation(reasoner_, kind, goal);
        while (std::ranges::count(known_, operation.id, &Operation::id) > 0 ||
               std::ranges::count(update_.operations, operation.id, &Operation::id) > 0)
            ++operation.id.value;
        return update_.operations.emplace_back(std::move(operation));
    }

    const Reasoner& reasoner_;
    const std::vector<Operation>& known_;
    MemoryUpdate update_;
};

}  // namespace

Options take_orders(const Reasoner& reasoner) {
    OrderBook book(reasoner);
    for (const Directive& directive : reasoner.view.directives()) book.take(directive);

    std::vector<Errand> errands = aims_of(reasoner.view).errands;
    if (const CityId capital = reasoner.view.holdings().capital) {
        std::ranges::stable_sort(errands, {}, [&](const Errand& errand) {
            return reasoner.distance(errand.at, reasoner.view[capital].at);
        });
    }
    for (const Errand& errand : errands) book.take(errand);
    return std::move(book).options();
}

}  // namespace hexmarch::operations
