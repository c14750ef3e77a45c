#include "platform/headless.h"

#include <glad/gl.h>
#include <stdlib.h>
#include <string.h>

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

struct Headless {
    EGLDisplay display;
    EGLContext context;
};

static bool try_display(Headless *headless, EGLenum platform, void *native) {
    static const EGLint WANTED[] = {EGL_CONTEXT_MAJOR_VERSION,
                                    3,
                                    EGL_CONTEXT_MINOR_VERSION,
                                    3,
                                    EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                    EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                    EGL_NONE};
    EGLDisplay display = eglGetPlatformDisplay(platform, native, NULL);
    if (display == EGL_NO_DISPLAY || !eglInitialize(display, NULL, NULL))
        return false;
    eglBindAPI(EGL_OPENGL_API);
    EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, WANTED);
    if (context == EGL_NO_CONTEXT ||
        !eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) ||
        !gladLoadGL(eglGetProcAddress)) {
        eglTerminate(display);
        return false;
    }
    *headless = (Headless){display, context};
    return true;
}

static bool try_real_gpus(Headless *headless) {
    PFNEGLQUERYDEVICESEXTPROC query_devices =
        (PFNEGLQUERYDEVICESEXTPROC)eglGetProcAddress("eglQueryDevicesEXT");
    PFNEGLQUERYDEVICESTRINGEXTPROC query_string =
        (PFNEGLQUERYDEVICESTRINGEXTPROC)eglGetProcAddress("eglQueryDeviceStringEXT");
    enum { MAX_DEVICES = 16 };
    EGLDeviceEXT devices[MAX_DEVICES];
    EGLint count = 0;
    if (!query_devices || !query_string || !query_devices(MAX_DEVICES, devices, &count))
        return false;
    for (int i = 0; i < count; i++) {
        const char *extensions = query_string(devices[i], EGL_EXTENSIONS);
        bool software = extensions && strstr(extensions, "EGL_MESA_device_software");
        if (!software && try_display(headless, EGL_PLATFORM_DEVICE_EXT, devices[i]))
            return true;
    }
    return false;
}

Headless *headless_open(Error *error) {
    Headless *headless = allocate(1, sizeof *headless, error);
    if (!headless || try_real_gpus(headless) ||
        try_display(headless, EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY))
        return headless;
    free(headless);
    error_set(error, ERROR_RUNNING,
              "EGL has no OpenGL 3.3 context to give; install a GPU driver, or Mesa's software one "
              "(libgl1-mesa-dri on Debian)");
    return NULL;
}

void headless_close(Headless *headless) {
    if (!headless)
        return;
    eglMakeCurrent(headless->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(headless->display, headless->context);
    eglTerminate(headless->display);
    eglReleaseThread();
    free(headless);
}
