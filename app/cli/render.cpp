#include "app/cli/context.h"
#include "core/picture/map_picture.h"
#include "core/picture/png.h"

namespace hexmarch::cli {
namespace {

constexpr int usual_side = 1600;

class Render final : public Command {
    std::vector<Parameter> parameters() override {
        return {input_file(file_),
                {"-o,--output", &output_, "The PNG file to write", true},
                {"--width", &width_, "In pixels; by default the longer side is 1600", false, 1,
                 picture::max_side}};
    }

    Paths paths() const override {
        return {.inputs = {file_}, .outputs = {{output_, FileKind::picture}}};
    }

    Result<Reply> run(const Context& context) const override {
        const Result<Opened> opened = context.open(file_);
        if (!opened) return failure(opened);
        const Result<picture::Picture> drawn =
            width_ > 0 ? picture::draw_map(opened->state, width_)
                       : picture::thumbnail(opened->state, usual_side, usual_side);
        if (!drawn) return failure(drawn);
        if (const Result<> saved = picture::save_png(*drawn, output_); !saved) {
            return failure(saved);
        }
        return Reply{
            Value::object({{"file", output_}, {"width", drawn->width}, {"height", drawn->height}})};
    }

    std::string file_;
    std::string output_;
    int width_ = 0;
};

}  // namespace

std::unique_ptr<Command> render_command() {
    return std::make_unique<Render>();
}

}  // namespace hexmarch::cli
