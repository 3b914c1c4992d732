#pragma once
typedef __INT64_TYPE__ off_t, loff_t, ssize_t;
struct sockaddr;
struct timespec;
