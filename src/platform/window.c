#include "platform/window.h"

#include <glad/gl.h>
#include <stdlib.h>

#include <GLFW/glfw3.h>

#include "base/text.h"
#include "platform/window_input.h"

struct Window {
    GLFWwindow *handle;
    WindowListener listener;
    GLFWmonitor *monitor;
    int x, y, width, height; /* To return to from full screen. */
};

static const char *glfw_complaint(void) {
    const char *description = NULL;
    glfwGetError(&description);
    return description ? description : "no reason given";
}

static GLFWmonitor *find_monitor(const char *wanted, Error *error) {
    int count = 0;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    char known[256] = "";
    for (int i = 0; i < count; i++) {
        char number[16];
        const char *name = glfwGetMonitorName(monitors[i]);
        text_format(number, sizeof number, "%d", i + 1);
        if (text_same(wanted, number) || text_same(wanted, name))
            return monitors[i];
        text_append(known, sizeof known, "%s%s (%s)", i ? ", " : "", number, name);
    }
    error_set(error, ERROR_INPUT, "there is no monitor '%.40s'; there is %s", wanted,
              count ? known : "none");
    return NULL;
}

static bool create(Window *window, const WindowRequest *request, Error *error) {
    if (!glfwInit())
        return fail_running(error, "cannot open a display (%s); use --headless to run without one",
                            glfw_complaint());
    if (request->monitor) {
        window->monitor = find_monitor(request->monitor, error);
        if (!window->monitor)
            return false;
    }
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
    glfwWindowHint(GLFW_TRANSPARENT_FRAMEBUFFER, request->transparent);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "billow");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "billow");
    window->handle = glfwCreateWindow(request->width, request->height, "billow", NULL, NULL);
    if (!window->handle)
        return fail_running(error, "cannot open an OpenGL 3.3 window (%s); try --headless",
                            glfw_complaint());
    glfwMakeContextCurrent(window->handle);
    glfwSwapInterval(1);
    return gladLoadGL(glfwGetProcAddress) || fail_running(error, "cannot load OpenGL");
}

Window *window_open(const WindowRequest *request, Error *error) {
    Window *window = allocate(1, sizeof *window, error);
    if (!window || !create(window, request, error)) {
        window_close(window);
        return NULL;
    }
    window->listener = (WindowListener){.listen = request->listen, .context = request->context};
    window_input_attach(window->handle, &window->listener);
    if (request->fullscreen)
        window_toggle_fullscreen(window);
    return window;
}

void window_close(Window *window) {
    if (!window)
        return;
    glfwTerminate();
    free(window);
}

WindowState window_state(const Window *window) {
    WindowState state = {.closing = glfwWindowShouldClose(window->handle)};
    glfwGetWindowSize(window->handle, &state.width, &state.height);
    glfwGetFramebufferSize(window->handle, &state.pixel_width, &state.pixel_height);
    glfwGetWindowContentScale(window->handle, &state.scale, NULL);
    state.scale = fmaxf(state.scale, (float)state.pixel_width / (float)max_int(state.width, 1));
    state.hidden = state.pixel_width < 1 || state.pixel_height < 1 ||
                   glfwGetWindowAttrib(window->handle, GLFW_ICONIFIED) ||
                   !glfwGetWindowAttrib(window->handle, GLFW_VISIBLE);
    return state;
}

void window_wait(double seconds) {
    if (seconds > 0)
        glfwWaitEventsTimeout(seconds);
    else
        glfwPollEvents();
}

void window_present(Window *window) {
    glfwSwapBuffers(window->handle);
}

void window_set_title(Window *window, const char *title) {
    glfwSetWindowTitle(window->handle, title);
}

/* The monitor that was asked for while it is plugged in, or else the one under the window. */
static GLFWmonitor *home_monitor(const Window *window) {
    int count = 0, centre_x = window->x + window->width / 2,
        centre_y = window->y + window->height / 2;
    GLFWmonitor **monitors = glfwGetMonitors(&count), *home = glfwGetPrimaryMonitor();
    for (int i = 0; i < count; i++) {
        int x = 0, y = 0, width = 0, height = 0;
        glfwGetMonitorWorkarea(monitors[i], &x, &y, &width, &height);
        if (monitors[i] == window->monitor)
            return monitors[i];
        if (centre_x >= x && centre_x < x + width && centre_y >= y && centre_y < y + height)
            home = monitors[i];
    }
    return home;
}

/* Wayland has no window positions. GLFW then reports an error and goes on, and so do we. */
void window_toggle_fullscreen(Window *window) {
    if (glfwGetWindowMonitor(window->handle)) {
        glfwSetWindowMonitor(window->handle, NULL, window->x, window->y, window->width,
                             window->height, GLFW_DONT_CARE);
        return;
    }
    glfwGetWindowPos(window->handle, &window->x, &window->y);
    glfwGetWindowSize(window->handle, &window->width, &window->height);
    GLFWmonitor *monitor = home_monitor(window);
    const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
    if (mode)
        glfwSetWindowMonitor(window->handle, monitor, 0, 0, mode->width, mode->height,
                             mode->refreshRate > 0 ? mode->refreshRate : GLFW_DONT_CARE);
}

int window_refresh_rate(void) {
    int count = 0, fastest = TICKS_PER_SECOND;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count; i++) {
        const GLFWvidmode *mode = glfwGetVideoMode(monitors[i]);
        fastest = max_int(fastest, mode ? mode->refreshRate : 0);
    }
    return fastest;
}
