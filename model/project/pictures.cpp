#include "project/pictures.h"

namespace tendril {
namespace {

void visitImagesOf(const Rig& rig, const PictureVisitor& visit) {
    const auto visitPaint = [&visit](const Appearance& appearance, const std::string& owner) {
        visit(appearance.image, owner);
        visit(appearance.painting.original, owner);
    };
    for (const Creature& creature : rig.creatures) {
        visitPaint(creature, creature.name);
        visit(creature.tracing.picture, creature.name);
        for (const TracedLayer& layer : creature.tracing.layers)
            visit(layer.image, layer.name);
        for (const Part& part : creature.parts)
            if (const auto* appearance = part.find<Appearance>())
                visitPaint(*appearance, part.name);
    }
    for (const Prop& prop : rig.props)
        visit(prop.image, prop.name);
}

} // namespace

void forEachPicture(const Project& project, const PictureVisitor& visit) {
    const PictureVisitor visitIfSet = [&visit](const Image& image, const std::string& owner) {
        if (image)
            visit(image, owner);
    };
    visitImagesOf(project.rig, visitIfSet);
    for (const Take& take : project.takes) {
        if (take.lockedRig)
            visitImagesOf(*take.lockedRig, visitIfSet);
        for (const KeyTrack& keys : take.keys)
            for (const Key& key : keys.keys)
                if (const auto* image = std::get_if<Image>(&key.value))
                    visitIfSet(*image, take.name);
    }
}

std::vector<std::string> pictureSourcesOf(const Project& project) {
    std::vector<std::string> sources;
    forEachPicture(project, [&sources](const Image& picture, const std::string&) {
        if (!picture.source.empty() && !contains(sources, picture.source))
            sources.push_back(picture.source);
    });
    return sources;
}

} // namespace tendril
