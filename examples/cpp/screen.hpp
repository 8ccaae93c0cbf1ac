// The window: draws shapes, text and cards in units that do not depend on its size, and keeps what can be clicked.
#pragma once

#include <SDL.h>

#include <functional>
#include <stdexcept>

#include "faces.hpp"

constexpr Rect WINDOW = {0, 0, 1280, 800};
constexpr Colour TEXT = 0xFFF4F0E4, DIM = 0xFFB9D4C5, GOLD = 0xFFF2C45A, SHADE = 0x38001008, PANEL = 0xFF12261F;

enum class Align { left, centre, right };

// A place that answers a click. The name says what it is: "spot 3 0", "move 17", "hint".
struct Target {
    std::string name;
    Rect rect;
    std::function<void()> click;
};

class Screen {
public:
    // Those of the last frame, from back to front.
    std::vector<Target> targets;
    Point mouse = {-1, -1};

    Screen() {
        SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
        if (SDL_Init(SDL_INIT_VIDEO) == 0) {
            window_.reset(SDL_CreateWindow("Pioche", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, int(WINDOW.w),
                int(WINDOW.h), SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
        }
        if (window_) renderer_.reset(SDL_CreateRenderer(window_.get(), -1, 0));
        if (!renderer_) throw std::runtime_error(std::string("cannot open a window: ") + SDL_GetError());
        SDL_SetWindowMinimumSize(window_.get(), 640, 400);
    }

    void begin() {
        int width, height;
        SDL_GetRendererOutputSize(renderer_.get(), &width, &height);
        const float scale = std::min(width / WINDOW.w, height / WINDOW.h);
        if (scale != scale_ || textures_.size() > 1000) textures_.clear();
        scale_ = scale;
        origin_ = {(width - WINDOW.w * scale) / 2, (height - WINDOW.h * scale) / 2};
        targets.clear();
        SDL_SetRenderDrawColor(renderer_.get(), PANEL >> 16 & 255, PANEL >> 8 & 255, PANEL & 255, 255);
        SDL_RenderClear(renderer_.get());
    }
    void present() { SDL_RenderPresent(renderer_.get()); }

    // Takes the pointer's place in the window.
    void point_at(int x, int y) {
        int points, pixels;
        SDL_GetWindowSize(window_.get(), &points, nullptr);
        SDL_GetRendererOutputSize(renderer_.get(), &pixels, nullptr);
        const float density = float(pixels) / points;
        mouse = {(x * density - origin_.x) / scale_, (y * density - origin_.y) / scale_};
    }
    const Target *target_at(Point point) const {
        const auto found =
            std::find_if(targets.rbegin(), targets.rend(), [&](auto &it) { return it.rect.holds(point); });
        return found == targets.rend() ? nullptr : &*found;
    }

    // Draws a picture, which `paint` makes only if there is none with this key and size yet.
    void picture(const std::string &key, Rect rect, const std::function<void(Canvas &)> &paint, double angle = 0) {
        const int margin = int(8 * scale_);
        const int w = int(rect.w * scale_) + 2 * margin, h = int(rect.h * scale_) + 2 * margin;
        auto &texture = textures_[key + " " + std::to_string(rect.w) + " " + std::to_string(rect.h)];
        if (!texture) {
            Canvas canvas(w, h, scale_, {float(margin), float(margin)});
            paint(canvas);
            texture.reset(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, w, h));
            SDL_UpdateTexture(texture.get(), nullptr, canvas.pixels.data(), w * 4);
            SDL_SetTextureBlendMode(texture.get(), SDL_BLENDMODE_BLEND);
        }
        const SDL_Rect to = {int(std::lround(origin_.x + rect.x * scale_)) - margin,
            int(std::lround(origin_.y + rect.y * scale_)) - margin, w, h};
        SDL_RenderCopyEx(renderer_.get(), texture.get(), nullptr, &to, angle, nullptr, SDL_FLIP_NONE);
    }

    void felt(Rect rect) {
        picture("felt", rect, [&](Canvas &canvas) {
            const Rect all = {0, 0, rect.w, rect.h};
            canvas.box(all, 0, 0xFF17503C);
            canvas.box(all.grown(-170), 220, 0xFF23755A, 0, 330);
        });
    }

    void box(Rect rect, float radius, Colour colour, float stroke = 0) {
        const auto key = "box " + std::to_string(colour) + " " + std::to_string(radius) + " " + std::to_string(stroke);
        picture(key, rect, [&](Canvas &canvas) { canvas.box({0, 0, rect.w, rect.h}, radius, colour, stroke); });
    }

    // `at.y` is the middle of a capital, and `size` its height.
    void text(const std::string &words, Point at, float size, Colour colour, Align align = Align::left) {
        const float width = font::width(words, size);
        const float x = at.x - (align == Align::left ? 0 : align == Align::centre ? width / 2 : width);
        picture("text " + std::to_string(colour) + words, {x, at.y - size, width, 2 * size}, [&](Canvas &canvas) {
            font::write(canvas, words, {width / 2, size}, size, colour, size >= 14);
        });
    }

    // Wraps text from the top of `rect`, and returns where the next line would go.
    float paragraph(const std::string &words, Rect rect, float size, Colour colour) {
        for (const std::string &line : font::wrap(words, size, rect.w)) {
            text(line, {rect.x, rect.y}, size, colour);
            rect.y += std::round(size * 1.85f);
        }
        return rect.y;
    }

    // `face` is null for a back.
    void card(const PiocheCatalogueCard *face, Rect rect, double angle = 0) {
        const auto paint = [&](Canvas &canvas) {
            canvas.scale *= rect.h / faces::CARD.h;
            faces::paint(canvas, face);
        };
        picture(face ? std::string("card ") + face->face + face->name : "back", rect, paint, angle);
    }

    void button(const std::string &label, Target target, bool lit = false) {
        const Rect rect = target.rect;
        const bool over = rect.holds(mouse);
        box(rect, 8, lit ? (over ? 0xFFFFDA85 : GOLD) : (over ? 0x48FFFFFF : 0x22FFFFFF));
        const float size = std::min(11.f, (rect.w - 14) / font::width(label, 1));
        text(label, rect.centre(), size, lit ? faces::BLACK : TEXT, Align::centre);
        targets.push_back(std::move(target));
    }

private:
    struct Destroy {
        void operator()(SDL_Window *window) const { SDL_DestroyWindow(window); }
        void operator()(SDL_Renderer *renderer) const { SDL_DestroyRenderer(renderer); }
        void operator()(SDL_Texture *texture) const { SDL_DestroyTexture(texture); }
    };
    std::unique_ptr<SDL_Window, Destroy> window_;
    std::unique_ptr<SDL_Renderer, Destroy> renderer_;
    std::map<std::string, std::unique_ptr<SDL_Texture, Destroy>> textures_;
    float scale_ = 1;
    Point origin_;
};
