#include <charconv>
#include <functional>

#include "app/cli/outputs.h"
#include "app/cli/worlds.h"
#include "core/base/json.h"
#include "core/base/platform/parallel.h"
#include "core/picture/map_picture.h"
#include "core/picture/png.h"
#include "core/picture/raster_picture.h"
#include "core/picture/sheet.h"
#include "core/worldgen/candidates.h"
#include "core/worldgen/world.h"

namespace hexmarch::cli {
namespace {

using namespace worldgen;
namespace fs = std::filesystem;

constexpr int thumbnail_side = 480;
constexpr int stage_picture_side = 1280;

/// All of `text` as one number.
std::optional<float> number_in(std::string_view text) {
    float number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    return error == std::errc() && end == text.end() ? std::optional(number) : std::nullopt;
}

picture::Picture draw_layer(const StageLayer& layer) {
    using enum picture::Palette;
    const auto palette = layer.name == "plates"                         ? labels
                         : layer.unit == "km" && layer.name != "uplift" ? relief
                         : layer.name == "temperature"                  ? heat
                                                                        : growth;
    Raster raster = *layer.raster;
    if (layer.name == "drainage") {  // Otherwise only the great rivers would show.
        for (float& value : raster.values) value = std::log1p(value);
    }
    const int zoom = std::max(1, stage_picture_side / std::max(raster.width, raster.height));
    return picture::draw_raster(raster, palette, zoom);
}

struct StageFile {
    Output output;
    std::function<Result<std::string>()> bytes;  ///< Once the stage has run on the world.
};

std::vector<StageFile> files_of(const World& world, Stage stage, const fs::path& folder) {
    const std::string stem = folder / key_of(stage);
    std::vector<StageFile> files;
    files.push_back({{stem + ".json", FileKind::stage},
                     [&world, stage] { return json_line(stage_json(world, stage)) + '\n'; }});
    for (const StageLayer& layer : layers_of(world, stage)) {
        files.push_back({{fmt::format("{}-{}.png", stem, layer.name), FileKind::picture},
                         [layer] { return picture::encode_png(draw_layer(layer)); }});
    }
    if (stage < Stage::tiles) return files;
    files.push_back({{stem + ".png", FileKind::picture}, [&world] {
                         return picture::encode_png(picture::thumbnail(
                             world.state, stage_picture_side, stage_picture_side));
                     }});
    return files;
}

Value figures_row(const Candidate& candidate) {
    const auto& figures = candidate.figures;
    return Value::object({{"seed", candidate.state.header.seed},
                          {"land_percent", figures.land_percent()},
                          {"mountain_percent", figures.mountain_percent()},
                          {"river_edges", figures.river_edges},
                          {"continents", figures.continents},
                          {"islands", figures.islands},
                          {"resources", figures.resources},
                          {"fairness", fairness(candidate.starts)}});
}

class Generate final : public Command {
    std::vector<Parameter> parameters() override {
        const auto control = [](const char* name, int& target, Range range, const char* help) {
            return Parameter{name, &target, help, false, range.min, range.max};
        };
        return company_.after({
            {"--seed", &given_.seed, "Decides the world; 0 by default", false, 0, INT64_MAX},
            {"--size", &size_, "WIDTHxHEIGHT in tiles; 80x52 by default"},
            control("--players", players_, {0, max_players}, "8 by default; 0 for terrain alone"),
            output_file(output_, false),
            {"--era", &era_, "When the players begin; the first era by default"},
            {"--no-camps", &no_camps_, "Begin without barbarian camps"},
            one_of<Shape>("--shape", shape_, "Continents by default"),
            control("--land", land_, land_range, "Percent of the tiles; by default the shape's"),
            control("--age", given_.age, age_range,
                    "0 is young and steep, 100 worn; 50 by default"),
            control("--rainfall", given_.rainfall, rainfall_range, "Percent of the usual"),
            control("--temperature", given_.warmth, warmth_range, "Degrees above the usual"),
            {"--wrap", &wrap_, "Join east to west, whatever the shape"},
            {"--no-wrap", &no_wrap_, "Do not"},
            {.names = "--layout",
             .target = &layout_,
             .help = "odd-r by default",
             .choices = {layout_names.begin(), layout_names.end()}},
            {"--height-map", &height_map_, "A PNG to use in place of plates; brighter is higher"},
            {"--sea-level", &sea_level_, "The height map's sea, in percent of white"},
            control("--candidates", count_, {1, max_candidates},
                    "Make this many worlds, from the seed on; -o then adds each seed to the name"),
            control("--jobs", jobs_, {1, 1024}, "Threads to use; by default one for each core"),
            {"--sheet", &sheet_, "Write a PNG with each world's thumbnail and figures"},
            {"--export", &export_, "Write the stages into this folder as PNG and JSON"},
            one_of<Stage>("--stage", stage_, "Export only this stage"),
        });
    }

    std::string misuse() const override {
        if (!parse_size(size_)) return "--size takes WIDTHxHEIGHT, such as 80x52, not " + size_;
        if (wrap_ && no_wrap_) return "--wrap and --no-wrap exclude each other";
        if (output_.empty() && sheet_.empty() && export_.empty()) {
            return "one of -o, --sheet and --export is required";
        }
        if (!stage_.empty() && export_.empty()) return "--stage needs --export";
        if (!export_.empty() && count_ > 1) return "--export takes one world, not --candidates";
        if (sea_level_.empty()) return {};
        if (height_map_.empty()) return "--sea-level needs --height-map";
        if (land_ > 0) return "--sea-level and --land exclude each other";
        const float level = number_in(sea_level_).value_or(-1);
        return level >= 0 && level <= 100 ? "" : "--sea-level takes 0 to 100, not " + sea_level_;
    }

    Result<Settings> settings() const {
        Settings settings = given_;
        const Coord size = *parse_size(size_);
        settings.width = size.x;
        settings.height = size.y;
        settings.layout =
            static_cast<Layout>(std::ranges::find(layout_names, layout_) - layout_names.begin());
        settings.shape = chosen<Shape>(shape_);
        if (wrap_ || no_wrap_) settings.wrap = wrap_;
        if (land_ > 0) settings.land = land_;
        if (!sea_level_.empty()) settings.sea_level = *number_in(sea_level_) / 100;
        if (const Result<Grid> grid = grid_for(settings); !grid) return failure(grid);
        if (height_map_.empty()) return settings;
        Result<Raster> brightness = picture::load_brightness(height_map_);
        if (!brightness) return failure(brightness);
        settings.height_map = std::make_shared<Raster>(*std::move(brightness));
        return settings;
    }

    fs::path output_for(std::int64_t seed) const {
        fs::path path = output_;
        if (count_ == 1) return path;
        return path.replace_filename(
            fmt::format("{}-{}{}", path.stem().string(), seed, path.extension().string()));
    }

    bool exports(Stage stage) const {
        return !export_.empty() && (stage_.empty() || stage_ == key_of(stage));
    }

    Paths paths() const override {
        Paths paths{.inputs = {height_map_},
                    .outputs = {{sheet_, FileKind::picture}},
                    .folders = {export_}};
        for (int index = 0; index < count_ && !output_.empty(); ++index) {
            paths.outputs.push_back(
                {output_for(seed_after(given_.seed, index)), FileKind::scenario});
        }
        const World unmade;
        for (const Stage stage : enum_values<Stage>) {
            if (!exports(stage)) continue;
            for (const StageFile& file : files_of(unmade, stage, export_)) {
                paths.outputs.push_back(file.output);
            }
        }
        return paths;
    }

    Result<Reply> run(const Context& context) const override {
        const Result<RulesetPtr> rules = context.rules();
        if (!rules) return failure(rules);
        const Result<Settings> wanted = settings();
        if (!wanted) return failure(wanted);
        std::vector<Result<Candidate>> worlds(count_);
        make_candidates(
            *rules, *wanted,
            company_.added_to({.players = players_, .era = era_, .camps = !no_camps_}), count_,
            jobs_, [&](int index, Result<Candidate> made) { worlds[index] = std::move(made); });

        Outputs outputs;
        Value::List rows;
        std::vector<picture::Captioned> cards;
        for (const Result<Candidate>& world : worlds) {
            if (!world) return failure(world);
            const GameState& state = world->state;
            rows.push_back(figures_row(*world));
            if (!output_.empty()) outputs.add_scenario(output_for(state.header.seed), state);
            if (sheet_.empty()) continue;
            cards.push_back(
                {picture::thumbnail(state, thumbnail_side, thumbnail_side), world->summary()});
        }
        if (!sheet_.empty()) outputs.add_picture(sheet_, picture::contact_sheet(cards));
        if (!export_.empty()) {
            World world = *begin_world(*rules, *wanted);
            for (const Stage stage : enum_values<Stage>) {
                run_stage(world, stage);
                if (!exports(stage)) continue;
                for (const StageFile& file : files_of(world, stage, export_)) {
                    outputs.add(file.output.path, file.bytes());
                }
            }
        }
        const Result<Value::List> files = outputs.write(export_);
        if (!files) return failure(files);

        Value data = count_ == 1 ? summary(worlds[0]->state) : Value::object();
        if (count_ == 1) add_starts(data, worlds[0]->state, worlds[0]->starts);
        data["candidates"] = std::move(rows);
        data["files"] = *files;
        return Reply{std::move(data)};
    }

    Settings given_;
    CompanyOptions company_;
    std::string size_ = fmt::format("{}x{}", given_.width, given_.height);
    std::string shape_{key_of(given_.shape)};
    std::string layout_{layout_names[0]};
    std::string era_;
    int players_ = BuildOptions().players;
    int land_ = 0;
    int count_ = 1;
    int jobs_ = usable_cores();
    bool wrap_ = false;
    bool no_wrap_ = false;
    bool no_camps_ = false;
    std::string height_map_;
    std::string sea_level_;
    std::string output_;
    std::string sheet_;
    std::string export_;
    std::string stage_;
};

}  // namespace

std::unique_ptr<Command> generate_command() {
    return std::make_unique<Generate>();
}

}  // namespace hexmarch::cli
