#include "editor/document/samples.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QResource>

namespace hexmarch {

const std::vector<Sample>& listSamples() {
    static const std::vector<Sample> all = [] {
        const QRegularExpression sentence_end(R"((?<=\.)\s)");
        std::vector<Sample> samples;
        for (const QFileInfo& file : QDir(":/scenarios").entryInfoList()) {
            const auto json =
                QJsonDocument::fromJson(QResource(file.filePath()).uncompressedData());
            samples.push_back({file.filePath(), json["name"].toString(),
                               json["description"].toString().section(sentence_end, 0, 0)});
        }
        return samples;
    }();
    return all;
}

}  // namespace hexmarch
