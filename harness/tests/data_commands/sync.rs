//! Every address here is that of a server which the test itself starts on the loopback interface.

use std::collections::{BTreeMap, VecDeque};
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::{Arc, Mutex};
use std::thread;

use serde_json::json;

use crate::project::{Output, Project, RULES, cards, gzip, lines, rulings};

/// Answers each path with its queued replies in turn, the last of them for ever.
#[derive(Clone)]
struct Server {
    base: String,
    replies: Arc<Mutex<BTreeMap<String, VecDeque<Vec<u8>>>>>,
    requests: Arc<Mutex<Vec<String>>>,
}

fn reply(status: &str, headers: &str, body: impl AsRef<[u8]>) -> Vec<u8> {
    let length = body.as_ref().len();
    let head = format!("HTTP/1.1 {status}\r\nConnection: close\r\nContent-Length: {length}\r\n{headers}\r\n");
    [head.as_bytes(), body.as_ref()].concat()
}

fn ok(body: impl AsRef<[u8]>) -> Vec<u8> {
    reply("200 OK", "", body)
}

impl Server {
    fn start() -> Server {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let base = format!("http://{}", listener.local_addr().unwrap());
        let server = Server { base, replies: Arc::default(), requests: Arc::default() };
        server.list("jsonl_download_uri", "2031-07-31T21:03:00.228+00:00");
        server.serve("/cards", [ok(gzip(&lines(&cards())))]);
        server.serve("/rulings", [ok(gzip(&lines(&rulings())))]);
        server.serve("/rules", [ok("<html><a href='/a.pdf'>PDF</a> <a href=\"/files/MagicCompRules 20310501.txt\">")]);
        server.serve("/files/MagicCompRules%2020310501.txt", [ok(RULES.replace('\n', "\r\n"))]);
        let serving = server.clone();
        thread::spawn(move || {
            for mut stream in listener.incoming().map(Result::unwrap) {
                let head = BufReader::new(&stream).lines().map(Result::unwrap).take_while(|line| !line.is_empty());
                let request = head.collect::<Vec<_>>().join("\n");
                let mut replies = serving.replies.lock().unwrap();
                let queue = replies.get_mut(request.split(' ').nth(1).unwrap()).unwrap();
                let reply = if queue.len() > 1 { queue.pop_front().unwrap() } else { queue[0].clone() };
                serving.requests.lock().unwrap().push(request.to_lowercase());
                // The client may hang up as soon as it has seen the status.
                stream.write_all(&reply).ok();
            }
        });
        server
    }

    fn serve(&self, path: &str, replies: impl Into<VecDeque<Vec<u8>>>) {
        self.replies.lock().unwrap().insert(path.to_owned(), replies.into());
    }

    fn list(&self, field: &str, time: &str) {
        let files = [("art_tags", "art"), ("oracle_cards", "cards"), ("rulings", "rulings")].map(|(kind, path)| {
            json!({"object": "bulk_data", "type": kind, "updated_at": time, field: format!("{}/{path}", self.base)})
        });
        self.serve("/bulk-data", [ok(json!({"object": "list", "has_more": false, "data": files}).to_string())]);
    }

    fn sync(&self, project: &Project) -> Output {
        let (bulk, rules) = (format!("{}/bulk-data", self.base), format!("{}/rules", self.base));
        project.run_with_data(&["data", "sync", "--bulk-url", &bulk, "--rules-url", &rules])
    }

    fn times_asked(&self, path: &str) -> usize {
        self.requests.lock().unwrap().iter().filter(|request| request.starts_with(&format!("get {path} "))).count()
    }
}

#[test]
fn it_fills_the_folder_and_says_who_is_asking() {
    let (server, project) = (Server::start(), Project::new());
    server.sync(&project).exits(0);
    let status = project.run_with_data(&["data", "status"]);
    status.says("4, dated 2031-07-31").says("3 on 2 cards, dated 2031-07-31").says("effective 2031-05-01");
    let requests = server.requests.lock().unwrap();
    assert_eq!(requests.len(), 5);
    assert!(requests.iter().all(|it| it.contains("user-agent: gatherkin/") && it.contains("accept: application/json")));
}

#[test]
fn the_older_shape_of_the_list_is_taken() {
    let (server, project) = (Server::start(), Project::new());
    server.list("download_uri", "2024-02-21T10:04:28.932000Z");
    server.serve("/cards", [reply("200 OK", "Content-Encoding: gzip\r\n", gzip(&json!(cards()).to_string()))]);
    server.serve("/rulings", [ok(json!(rulings()).to_string())]);
    server.sync(&project).exits(0).says("4 cards").says("3 rulings");
}

#[test]
fn only_what_has_changed_is_downloaded_again() {
    let (server, project) = (Server::start(), Project::new());
    server.sync(&project).exits(0);
    server.sync(&project).exits(0).says("up to date");
    assert_eq!(server.times_asked("/cards"), 1);
    project.run_with_data(&["data", "status"]).says("Cards    4,");
    server.list("jsonl_download_uri", "2031-08-01T00:00:00Z");
    server.serve("/cards", [ok(gzip(&lines(&cards()[2..])))]);
    server.sync(&project).exits(0);
    project.run_with_data(&["data", "status"]).says("Cards    3, dated 2031-08-01");
}

#[test]
fn it_waits_when_told_to_and_in_the_end_gives_up() {
    let (server, project) = (Server::start(), Project::new());
    let busy = |seconds| reply("429 Too Many Requests", &format!("Retry-After: {seconds}\r\n"), "");
    server.serve("/cards", [busy(0)]);
    server.sync(&project).exits(2).says("429");
    assert_eq!(server.times_asked("/cards"), 4);
    server.serve("/cards", [busy(1), ok(lines(&cards()))]);
    server.sync(&project).exits(0).says("trying again in 1 s");
}

#[test]
fn a_failure_anywhere_leaves_the_old_data_whole() {
    let cut = |reply: Vec<u8>| reply[..reply.len() - 20].to_vec();
    let failures = [
        ("/bulk-data", ok("<html>"), "not a list of bulk files"),
        ("/bulk-data", ok(r#"{"data": []}"#), "no file of type oracle_cards"),
        ("/cards", ok(lines(&rulings())), "holds no cards"),
        ("/rulings", reply("500 Internal Server Error", "", ""), "500"),
        ("/rulings", cut(ok(lines(&rulings()))), "/rulings"),
        ("/rulings", ok(cut(gzip(&lines(&rulings())))), "/rulings"),
        ("/rules", ok("<html>Moved</html>"), "no link to the rules"),
        ("/rules", ok(RULES.replace("Glossary", "")), "cut short"),
    ];
    let project = Project::with_data();
    let before = project.snapshot("data");
    for (path, reply, cause) in failures {
        let server = Server::start();
        server.serve(path, [reply]);
        server.sync(&project).exits(2).says(cause).says("left as it was");
        assert_eq!(project.snapshot("data"), before);
    }
}
