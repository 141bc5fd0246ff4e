#include "widgets/view3d/gl_renderer.h"

#include <map>

#include <QOffscreenSurface>
#include <QOpenGLBuffer>
#include <QOpenGLContext>
#include <QOpenGLExtraFunctions>
#include <QOpenGLFramebufferObject>
#include <QOpenGLShaderProgram>
#include <QOpenGLTexture>
#include <QOpenGLVertexArrayObject>
#include <QPainter>

#include "core/engine/rules/orientation.h"
#include "core/render/3d/camera.h"
#include "core/render/3d/painter_3d.h"

namespace tilewave {
namespace {

// The shaders do what Bend::place(), Lighting and Painter3d do.
const char* const vertexShader =
    "layout(location = 0) in vec3 position; layout(location = 1) in vec3 normal;\n"
    "layout(location = 2) in vec2 uv; layout(location = 3) in vec4 colour;\n"
    "layout(location = 4) in vec3 offset; layout(location = 5) in vec3 scale;\n"
    "layout(location = 6) in vec3 tint; layout(location = 7) in vec4 bend;\n"
    "layout(location = 8) in vec2 twist;\n"
    "uniform mat4 view; uniform mat4 toSun; uniform mat4 turn; uniform vec4 factor;\n"
    "out vec3 facing; out vec2 place; out vec4 paint; out vec3 fromSun;\n"
    "void main() {\n"
    "    vec3 at = mat3(turn) * position * scale;\n"
    "    vec2 east = bend.xy + twist * at.z;\n"
    "    vec2 south = bend.zw + twist * at.x;\n"
    "    facing = normalize(mat3(south.y, 0.0, -south.x, 0.0, determinant(mat2(east, south)), "
    "0.0,\n"
    "                            -east.y, 0.0, east.x) * mat3(turn) * normal);\n"
    "    at.xz = east * at.x + bend.zw * at.z;\n"
    "    place = uv;\n"
    "    vec4 light = colour * factor;\n"
    "    vec3 srgb = mix(light.rgb * 12.92, 1.055 * pow(light.rgb, vec3(1.0 / 2.4)) - 0.055,\n"
    "                    step(0.0031308, light.rgb));\n"
    "    paint = vec4(srgb * tint, light.a);\n"
    "    fromSun = (toSun * vec4(at + offset, 1.0)).xyz * 0.5 + 0.5;\n"
    "    gl_Position = view * vec4(at + offset, 1.0);\n"
    "}\n";

const char* const fragmentShader =
    "in vec3 facing; in vec2 place; in vec4 paint; in vec3 fromSun;\n"
    "uniform sampler2D picture; uniform bool hasPicture; uniform float faintest;\n"
    "uniform float ambient; uniform float sky; uniform vec3 sun;\n"
    "uniform highp sampler2DShadow sunDepths; uniform float shade;\n"
    "out vec4 result;\n"
    "void main() {\n"
    "    vec4 colour = hasPicture ? paint * texture(picture, place) : paint;\n"
    "    if (colour.a < faintest) discard;\n"
    "    vec3 normal = gl_FrontFacing ? facing : -facing;\n"
    "    float light = ambient + sky * normal.y + max(0.0, dot(normal, sun));\n"
    "    if (shade < 1.0) light *= mix(shade, 1.0, texture(sunDepths, fromSun));\n"
    "    result = vec4(colour.rgb * light, 1.0);\n"
    "}\n";

/// From the world to OpenGL's clip space, with depths enough for the box and `slack` pixels nearer.
QMatrix4x4 clipOf(const Shot3d& shot, const Bounds& box, float slack = 0) {
    const Camera& camera = shot.camera;
    const float focus = camera.lens * float(shot.size.height());
    const float reach =
        (box.size().length() + camera.target.distanceToPoint(box.centre())) * camera.scale;
    QMatrix4x4 clip;
    clip.ortho(0, float(shot.size.width()), float(shot.size.height()), 0,
               focus > 0 ? focus - focus / Camera::nearest : -reach, focus > 0 ? focus : reach);
    clip.translate(0, 0, slack);
    return clip * camera.matrixFor(shot.size);
}

class InstancedRenderer final : public GlRenderer, private QOpenGLExtraFunctions {
public:
    ~InstancedRenderer() override {
        if (context_.isValid())
            context_.makeCurrent(&surface_);  // so that the members can free GL objects
    }

    bool start() {
        const bool isEmbedded = QOpenGLContext::openGLModuleType() == QOpenGLContext::LibGLES;
        QSurfaceFormat format;
        format.setVersion(3, isEmbedded ? 0 : 3);
        format.setProfile(QSurfaceFormat::CoreProfile);
        context_.setFormat(format);
        if (!context_.create() || context_.format().version() < format.version()) return false;
        surface_.setFormat(context_.format());
        surface_.create();
        if (!context_.makeCurrent(&surface_)) return false;
        initializeOpenGLFunctions();
        addBox(cube_, {{}, {1, 1, 1}}, 0xffffff);
        const QByteArray head =
            isEmbedded ? "#version 300 es\nprecision highp float;\n" : "#version 330 core\n";
        return program_.addShaderFromSourceCode(QOpenGLShader::Vertex, head + vertexShader) &&
               program_.addShaderFromSourceCode(QOpenGLShader::Fragment, head + fragmentShader) &&
               program_.link() && attributes_.create() && instances_.create();
    }

    QImage render(const Frame3d& frame) override {
        if (!context_.makeCurrent(&surface_) || !begin(frame)) return {};
        const bool isSameShot = last_.shot == frame.shot &&
                                last_.bounds.high == frame.bounds.high && last_.art == frame.art;
        const std::optional<Bounds> change = changeBetween(last_, frame);
        if (frame.shot.hasShadows)
            castShadows(frame, last_.shot.hasShadows ? change : frame.bounds);
        QRect area({}, frame.shot.size);
        if (isSameShot)
            area =
                change ? areaOf(withItsShadow(*change, frame.bounds.low.y()), frame.shot) : QRect();
        if (!target_->bind()) return {};
        drawArea(frame, frame.shot, area);
        readBack(area);
        last_ = frame;
        return picture_;
    }

private:
    struct Uploaded {
        QOpenGLBuffer vertices{QOpenGLBuffer::VertexBuffer};
        QOpenGLBuffer indices{QOpenGLBuffer::IndexBuffer};
    };

    template <typename Item>
    static void fill(QOpenGLBuffer& buffer, const std::vector<Item>& items) {
        buffer.create();
        buffer.bind();
        buffer.allocate(items.data(), int(items.size() * sizeof(Item)));
    }

    bool begin(const Frame3d& frame) {
        if (std::exchange(art_, frame.art) != frame.art) {
            parts_.clear();
            textures_.clear();
        }
        if (!target_ || target_->size() != frame.shot.size) {
            QOpenGLFramebufferObjectFormat format;
            format.setAttachment(QOpenGLFramebufferObject::Depth);
            format.setSamples(4);
            target_.emplace(frame.shot.size, format);
            resolved_.emplace(frame.shot.size);
            picture_ = QImage(frame.shot.size, QImage::Format_ARGB32_Premultiplied);
        }
        if (!program_.bind()) return false;
        attributes_.bind();
        glClearColor(0, 0, 0, 0);
        glEnable(GL_DEPTH_TEST);
        program_.setUniformValue("sunDepths", 1);
        program_.setUniformValue("shade", 1.0F);
        program_.setUniformValue("ambient", Lighting::ambient);
        program_.setUniformValue("sky", Lighting::sky);
        program_.setUniformValue("sun", Lighting::sun);
        return true;
    }

    static QRect areaOf(const Bounds& box, const Shot3d& shot) {
        const QRectF all({}, shot.size);
        return (pixelsOfBox(box.corners(), shot.camera.matrixFor(shot.size), shot.size) & all)
            .toAlignedRect();
    }

    /// OpenGL counts rows from the bottom.
    static QRect flipped(const QRect& area, QSize picture) {
        return {area.x(), picture.height() - area.bottom() - 1, area.width(), area.height()};
    }

    void drawArea(const Frame3d& frame, const Shot3d& shot, const QRect& area) {
        if (area.isEmpty()) return;
        const QRect scissors = flipped(area, shot.size);
        glViewport(0, 0, shot.size.width(), shot.size.height());
        glEnable(GL_SCISSOR_TEST);
        glScissor(scissors.x(), scissors.y(), scissors.width(), scissors.height());
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        program_.setUniformValue("view", clipOf(shot, frame.bounds));
        const QMatrix4x4 view = shot.camera.matrixFor(shot.size);
        for (std::size_t i = 0; i < frame.tiles.size(); ++i) {
            std::vector<Instance> copies = frame.tiles[i];
            if (area.size() != shot.size)
                std::erase_if(copies, [&](const Instance& copy) {
                    return !pixelsOfBox(cornersOf(*frame.art, tileAt(i), copy), view, shot.size)
                                .intersects(area);
                });
            draw(frame.art->shapeOf(tileAt(i)).mesh, frame.art->poseOf(tileAt(i)), copies);
        }
        draw({&cube_, 1}, {}, frame.blocks);
        glDisable(GL_SCISSOR_TEST);
    }

    void readBack(const QRect& area) {
        if (area.isEmpty()) return;
        const QRect own = flipped(area, picture_.size());
        QOpenGLFramebufferObject::blitFramebuffer(&*resolved_, own, &*target_, own);
        resolved_->bind();
        QImage part(area.size(), QImage::Format_RGBA8888_Premultiplied);
        glReadPixels(own.x(), own.y(), own.width(), own.height(), GL_RGBA, GL_UNSIGNED_BYTE,
                     part.bits());
        QPainter painter(&picture_);
        painter.setCompositionMode(QPainter::CompositionMode_Source);
        painter.drawImage(area.topLeft(), part.mirrored());
    }

    void createShadowMap() {
        sunDepths_.setFormat(QOpenGLTexture::D24);
        sunDepths_.setSize(Lighting::shadowMapSide, Lighting::shadowMapSide);
        sunDepths_.allocateStorage(QOpenGLTexture::Depth, QOpenGLTexture::UInt32);
        sunDepths_.setMinMagFilters(QOpenGLTexture::Linear, QOpenGLTexture::Linear);
        sunDepths_.setWrapMode(QOpenGLTexture::ClampToEdge);
        sunDepths_.setComparisonMode(QOpenGLTexture::CompareRefToTexture);
        glGenFramebuffers(1, &sunTarget_);
        glBindFramebuffer(GL_FRAMEBUFFER, sunTarget_);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D,
                               sunDepths_.textureId(), 0);
        constexpr GLenum noColour = GL_NONE;
        glDrawBuffers(1, &noColour);
        glReadBuffer(noColour);
    }

    /// It has the second texture unit, and materials have the first.
    void useShadowMap(GLuint texture) {
        glActiveTexture(GL_TEXTURE1);
        glBindTexture(GL_TEXTURE_2D, texture);
        glActiveTexture(GL_TEXTURE0);
    }

    /// Draws the depths that the sun sees, where they have changed.
    void castShadows(const Frame3d& frame, const std::optional<Bounds>& change) {
        if (sunTarget_ == 0) createShadowMap();
        const Shot3d fromSun = shotFromSun(frame.bounds, Lighting::shadowMapSide);
        if (change) {
            useShadowMap(0);
            glBindFramebuffer(GL_FRAMEBUFFER, sunTarget_);
            drawArea(frame, fromSun, areaOf(*change, fromSun));
        }
        useShadowMap(sunDepths_.textureId());
        program_.setUniformValue("toSun", clipOf(fromSun, frame.bounds, Lighting::shadowSlack));
        program_.setUniformValue("shade", Lighting::shade);
    }

    /// Points the attributes from `first` on at the bound buffer, whose items are runs of floats.
    void describe(int first, std::initializer_list<int> widths, int itemBytes, int divisor) {
        int offset = 0;
        for (const int width : widths) {
            program_.enableAttributeArray(first);
            program_.setAttributeBuffer(first, GL_FLOAT, offset, width, itemBytes);
            glVertexAttribDivisor(first++, divisor);
            offset += width * int(sizeof(float));
        }
    }

    void use(const Material& material) {
        material.isDoubleSided ? glDisable(GL_CULL_FACE) : glEnable(GL_CULL_FACE);
        program_.setUniformValue("factor", material.colour);
        program_.setUniformValue("faintest", Lighting::faintestOf(material));
        const TextureMap& map = material.maps[0];
        program_.setUniformValue("hasPicture", int(bool(map)));
        if (!map) return;
        QOpenGLTexture& texture =
            textures_.try_emplace(map.texture.get(), map.texture->picture).first->second;
        texture.setMinMagFilters(QOpenGLTexture::Filter(map.sampler.minFilter),
                                 QOpenGLTexture::Filter(map.sampler.magFilter));
        texture.setWrapMode(QOpenGLTexture::DirectionS,
                            QOpenGLTexture::WrapMode(map.sampler.wrap[0]));
        texture.setWrapMode(QOpenGLTexture::DirectionT,
                            QOpenGLTexture::WrapMode(map.sampler.wrap[1]));
        texture.bind();
    }

    void draw(std::span<const MeshPart> mesh, const QMatrix4x4& pose,
              const std::vector<Instance>& copies) {
        if (copies.empty()) return;
        fill(instances_, copies);
        describe(4, {3, 3, 3, 4, 2}, sizeof(Instance), 1);
        program_.setUniformValue("turn", pose);
        glFrontFace(pose.determinant() < 0 ? GL_CW : GL_CCW);
        for (const MeshPart& part : mesh) {
            Uploaded& buffers = parts_[&part];
            if (!buffers.vertices.isCreated()) {
                fill(buffers.vertices, part.vertices);
                fill(buffers.indices, part.indices);
            }
            buffers.vertices.bind();
            buffers.indices.bind();
            describe(0, {3, 3, 2, 4}, sizeof(Vertex), 0);
            use(part.material);
            glDrawElementsInstanced(GL_TRIANGLES, GLsizei(part.indices.size()), GL_UNSIGNED_INT,
                                    nullptr, GLsizei(copies.size()));
        }
    }

    QOffscreenSurface surface_;
    QOpenGLContext context_;
    QOpenGLShaderProgram program_;
    QOpenGLVertexArrayObject attributes_;
    QOpenGLBuffer instances_;
    std::optional<QOpenGLFramebufferObject> target_;
    QOpenGLTexture sunDepths_{QOpenGLTexture::Target2D};
    GLuint sunTarget_ = 0;                              // goes with the context
    std::optional<QOpenGLFramebufferObject> resolved_;  // target_ with one sample a pixel
    Frame3d last_;
    QImage picture_;  // of last_
    MeshPart cube_;
    std::shared_ptr<const Art3d> art_;  // owns the keys of parts_ and textures_
    std::map<const MeshPart*, Uploaded> parts_;
    std::map<const Texture*, QOpenGLTexture> textures_;
};

}  // namespace

std::unique_ptr<GlRenderer> GlRenderer::create() {
    auto renderer = std::make_unique<InstancedRenderer>();
    return renderer->start() ? std::move(renderer) : nullptr;
}

}  // namespace tilewave
