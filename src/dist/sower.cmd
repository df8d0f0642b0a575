@echo off
rem Runs Sower. SOWER_OPTS is passed to Java, as in: set SOWER_OPTS=-Xmx8g
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
rem Sower writes UTF-8.
chcp 65001 >nul
"%JAVA%" -XX:+UseSerialGC %SOWER_OPTS% -jar "%~dp0sower.jar" %*
exit /b %ERRORLEVEL%
