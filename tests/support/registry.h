// The tests of a folder are one program, which compiles and links far sooner than one for each.
// Its first argument names the test's file, without "_test.cpp"; the rest go to Qt Test.
#pragma once

#include <functional>

#include <QTest>

#include "core/engine/work/job.h"

namespace tilewave::test {

/// A job that nobody cancels or looks at.
inline Job& unwatched() {
    static Job job;
    return job;
}

/// `run` gets the program's arguments, less the name.
bool registerEntry(const QString& name, const std::function<int(const QStringList&)>& run);

template <typename Test>
bool registerTest(const QString& file) {
    return registerEntry(file.section(u'/', -1).section("_test.", 0, 0),
                         [](const QStringList& arguments) {
                             Test test;
                             return QTest::qExec(&test, arguments);
                         });
}

}  // namespace tilewave::test

#define REGISTER_TEST(Test) const bool has##Test = tilewave::test::registerTest<Test>(__FILE__);
