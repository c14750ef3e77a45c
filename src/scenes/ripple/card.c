#include "scenes/ripple/card.h"

void ripple_card_draw(const Program *program, const Canvas *canvas, Box content) {
    Vec2 size = overlay_size(canvas->overlay);
    program_vec2(program, "overlay_size", size.x, size.y);
    program_vec4(program, "content", content.x, content.y, content.width, content.height);
    program_vec2(program, "padding", CARD_PADDING, CARD_TEXT_HEIGHT);
    program_bind_no_vertices(program);
    blend_onto(&canvas->target);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}
