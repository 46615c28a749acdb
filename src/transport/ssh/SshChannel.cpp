#include "transport/ssh/SshChannel.h"

namespace deck {
namespace {

int statusForSignal(const QByteArray& name)
{
    static const QMap<QByteArray, int> numbers{{"HUP", 1},  {"INT", 2},   {"QUIT", 3},  {"ABRT", 6},
                                               {"KILL", 9}, {"SEGV", 11}, {"PIPE", 13}, {"TERM", 15}};
    return 128 + numbers.value(name);
}

} // namespace

SshChannel::SshChannel(SshSession& session, const Transport::Request& request)
    : m_session(session), m_launcher(request.launcher.toUtf8()), m_unsent(request.input),
      m_keepsInputOpen(request.keepsInputOpen)
{
}

SshChannel::~SshChannel()
{
    if (!m_channel)
        return;
    const auto held = m_session.lock();
    ssh_remove_channel_callbacks(m_channel, &m_callbacks);
    ssh_channel_free(m_channel);
}

Result<bool> SshChannel::advance()
{
    m_session.receive();
    int status = SSH_OK;
    while (m_session.isAlive() && status == SSH_OK && m_stage != Stage::Running)
        status = advanceStage();
    if (m_exited && (m_outputEnded || m_closed))
        return true;
    if (status != SSH_ERROR && m_session.isAlive() && !m_closed)
        return false;
    if (!isOpen())
        return fail(ErrorKind::CannotConnect,
                    Tr::tr("The head node did not accept a command: %1").arg(m_session.lastError()));
    return connectionLost();
}

int SshChannel::advanceStage()
{
    const auto thenGoTo = [this](int status, Stage next) {
        if (status == SSH_OK)
            m_stage = next;
        return status;
    };
    switch (m_stage) {
    case Stage::Opening:
        if (!m_channel)
            listen();
        return thenGoTo(ssh_channel_open_session(m_channel), Stage::Starting);
    case Stage::Starting: return thenGoTo(ssh_channel_request_exec(m_channel, m_launcher.constData()), Stage::Sending);
    case Stage::Sending: return thenGoTo(sendInput(), Stage::Running);
    case Stage::Running: break;
    }
    return SSH_OK;
}

int SshChannel::sendInput()
{
    if (m_closed)
        return SSH_OK;
    const auto size = static_cast<uint32_t>(std::min<qint64>(m_unsent.size(), ssh_channel_window_size(m_channel)));
    const int written = size > 0 ? ssh_channel_write(m_channel, m_unsent.constData(), size) : 0;
    if (written < 0)
        return written;
    m_unsent.remove(0, written);
    if (!m_unsent.isEmpty())
        return SSH_AGAIN;
    return !m_keepsInputOpen && ssh_channel_send_eof(m_channel) == SSH_ERROR ? SSH_ERROR : SSH_OK;
}

void SshChannel::listen()
{
    static constexpr auto self = [](void* userData) { return static_cast<SshChannel*>(userData); };
    ssh_callbacks_init(&m_callbacks);
    m_callbacks.userdata = this;
    m_callbacks.channel_data_function = [](ssh_session, ssh_channel, void* data, uint32_t size, int isErr, void* me) {
        CommandOutput& output = self(me)->m_output;
        (isErr ? output.err : output.out).append(static_cast<const char*>(data), size);
        return static_cast<int>(size);
    };
    m_callbacks.channel_exit_status_function = [](ssh_session, ssh_channel, int status, void* me) {
        self(me)->m_output.exitStatus = status;
        self(me)->m_exited = true;
    };
    m_callbacks.channel_exit_signal_function = [](ssh_session, ssh_channel, const char* signal, int, const char*,
                                                  const char*, void* me) {
        self(me)->m_output.exitStatus = statusForSignal(signal);
        self(me)->m_exited = true;
    };
    m_callbacks.channel_eof_function = [](ssh_session, ssh_channel, void* me) { self(me)->m_outputEnded = true; };
    m_callbacks.channel_close_function = [](ssh_session, ssh_channel, void* me) { self(me)->m_closed = true; };
    m_channel = ssh_channel_new(m_session.handle());
    ssh_set_channel_callbacks(m_channel, &m_callbacks);
}

} // namespace deck
