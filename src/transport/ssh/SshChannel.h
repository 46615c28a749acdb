#pragma once

#include "transport/Transport.h"
#include "transport/ssh/SshSession.h"

#include <libssh/callbacks.h>

namespace deck {

/// One command on a session. Its methods are called under the session's lock; its destructor takes the lock itself.
class SshChannel {
public:
    SshChannel(SshSession& session, const Transport::Request& request);
    ~SshChannel();
    Q_DISABLE_COPY_MOVE(SshChannel)

    /// Does what can be done without waiting. True once the command has ended.
    Result<bool> advance();

    /// Until then the command cannot have started.
    bool isOpen() const { return m_stage != Stage::Opening; }
    CommandOutput& output() { return m_output; }

private:
    enum class Stage { Opening, Starting, Sending, Running };

    int advanceStage();
    int sendInput();
    void listen();

    SshSession& m_session;
    ssh_channel m_channel = nullptr;
    ssh_channel_callbacks_struct m_callbacks{};
    Stage m_stage = Stage::Opening;
    QByteArray m_launcher;
    QByteArray m_unsent;
    bool m_keepsInputOpen;
    CommandOutput m_output;
    bool m_exited = false;
    bool m_outputEnded = false;
    bool m_closed = false;
};

} // namespace deck
