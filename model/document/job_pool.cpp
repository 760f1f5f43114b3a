#include "document/job_pool.h"

#include <QCoreApplication>

namespace tendril {

QThreadPool* jobPool() {
    static QThreadPool* const pool = [] {
        auto* made = new QThreadPool(QCoreApplication::instance());
        made->setMaxThreadCount(6); // so that an autosave need not wait for an export
        qAddPostRoutine([] { jobPool()->waitForDone(); });
        return made;
    }();
    return pool;
}

} // namespace tendril
