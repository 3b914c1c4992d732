#pragma once
#define GL_VERSION
typedef unsigned int GLenum;
typedef unsigned int GLuint;
